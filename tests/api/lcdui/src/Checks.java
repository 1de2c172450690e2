import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/** A MIDlet that checks itself on a thread of its own, and prints "all N checks passed" only if they did. */
abstract class Checks extends MIDlet implements Runnable {
    static final String ARGUMENT = "IllegalArgumentException";
    static final String STATE = "IllegalStateException";
    static final String NULL = "NullPointerException";
    static final String INDEX = "IndexOutOfBoundsException";

    final Display display = Display.getDisplay(this);
    private final StringBuffer events = new StringBuffer();
    private int passed;
    private int failed;

    /** Something that is expected to throw. */
    interface Attempt {
        void run();
    }

    abstract void check();

    protected void startApp() {
        new Thread(this).start();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    public void run() {
        check();
        System.out.println(failed == 0 ? "all " + passed + " checks passed" : failed + " checks failed");
    }

    void equal(String what, String expected, String actual) {
        if (expected.equals(actual)) {
            passed++;
        } else {
            failed++;
            System.out.println("FAILED " + what + ": expected [" + expected + "], got [" + actual + "]");
        }
    }

    void equal(String what, long expected, long actual) {
        equal(what, String.valueOf(expected), String.valueOf(actual));
    }

    void that(String what, boolean holds) {
        equal(what, "true", String.valueOf(holds));
    }

    void refuses(String what, String exception, Attempt attempt) {
        String thrown = "nothing";
        try {
            attempt.run();
        } catch (RuntimeException e) {
            thrown = e.getClass().getName();
        }
        equal(what, "java.lang." + exception, thrown);
    }

    void note(String event) {
        events.append(event + " ");
    }

    /** Compares what has been noted since the last call. */
    void saw(String what, String expected) {
        equal(what, expected, events.toString().trim());
        events.setLength(0);
    }

    void forget() {
        events.setLength(0);
    }

    static void sleep(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new RuntimeException(e.toString());
        }
    }
}
