/** Assertions for programs that check themselves. */
public final class Check {
    private static int passed;

    private Check() {
    }

    /** Compares the value as Out shows it. */
    public static void equal(String what, String expected, Object actual) {
        if (expected.equals(Out.show(actual))) {
            passed++;
        } else {
            System.out.println("FAILED " + what + ": expected " + expected + ", got " + Out.show(actual));
        }
    }

    public static void equal(String what, long expected, long actual) {
        equal(what, String.valueOf(expected), String.valueOf(actual));
    }

    public static void that(String what, boolean holds) {
        equal(what, "true", String.valueOf(holds));
    }

    public static void fail(String what) {
        that(what, false);
    }

    public static void done() {
        System.out.println(passed + " checks passed");
    }
}
