package java.util;

public class Random {
    private static final long MULTIPLIER = 0x5deece66dL;
    private static final long MASK = (1L << 48) - 1;

    private long seed;

    public Random() {
        this(System.currentTimeMillis());
    }

    public Random(long seed) {
        setSeed(seed);
    }

    public void setSeed(long seed) {
        this.seed = (seed ^ MULTIPLIER) & MASK;
    }

    protected int next(int bits) {
        seed = seed * MULTIPLIER + 11 & MASK;
        return (int) (seed >>> 48 - bits);
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("n must be positive");
        }
        if ((bound & bound - 1) == 0) {
            return (int) ((long) bound * next(31) >> 31);
        }
        while (true) {
            int bits = next(31);
            int value = bits % bound;
            // A draw from the last, incomplete run of `bound` numbers would favour small values.
            if (bits - value + bound - 1 >= 0) {
                return value;
            }
        }
    }

    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    public float nextFloat() {
        return next(24) / (float) (1 << 24);
    }

    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) / (double) (1L << 53);
    }
}
