/** A piece of work shaped like a game's. Prints "NAME MICROSECONDS CHECKSUM" for each kernel. */
public abstract class Kernel {
    private static final String[] NAMES = {"FixedPoint", "Pixels", "Entities", "PathFinding", "ScriptMachine",
        "Particles", "ShortLived", "Words", "SaveData"};

    private int seed = 1;

    abstract long run() throws Exception;

    final int random(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    public static void main(String[] arguments) throws Exception {
        for (int i = 0; i < NAMES.length; i++) {
            Kernel kernel = (Kernel) Class.forName(NAMES[i]).newInstance();
            long start = realMicros();
            long checksum = kernel.run();
            System.out.println(NAMES[i] + " " + (realMicros() - start) + " " + checksum);
        }
    }

    /** On Softkey, currentTimeMillis is virtual. */
    static long realMicros() {
        String nanos = System.getProperty("real.nanos");
        return nanos == null ? System.currentTimeMillis() * 1000 : Long.parseLong(nanos) / 1000;
    }
}
