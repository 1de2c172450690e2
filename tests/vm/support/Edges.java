/** The values at which arithmetic goes wrong. */
public final class Edges {
    public static final int[] INTS = {0, 1, -1, 2, 3, 4, 5, -7, 31, 32, 33, 127, -128, 255, 32767, -32769, 65536,
        16777217, Integer.MAX_VALUE, Integer.MIN_VALUE};
    public static final long[] LONGS = {0, 1, -1, 3, -7, 63, 64, 65, 0x7fffffffL, 0x80000000L, 0xffffffffL,
        -0x100000001L, 0x20000000000001L, 0x4000004000000001L, Long.MAX_VALUE, Long.MIN_VALUE};
    public static final float[] FLOATS = {0f, -0f, 1f, 2f, -1.5f, 0.1f, 7.75f, 16777216f, 2147483648f, -3e9f, 1e19f,
        Float.MIN_VALUE, Float.MAX_VALUE, Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY};
    public static final double[] DOUBLES = {0d, -0d, 1d, -1d, -1.5, 0.1, 0.5, -0.3, 7.75, 2147483647.5, -2147483648.9,
        9.223372036854775808e18, -1e19, 1e-40, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN,
        Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};

    private Edges() {
    }
}
