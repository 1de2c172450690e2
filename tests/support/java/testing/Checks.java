package testing;

import javax.microedition.midlet.MIDlet;

/** A MIDlet that runs its checks on a thread, and stops at the first that fails. */
public abstract class Checks extends MIDlet implements Runnable {
    protected abstract void runChecks() throws Exception;

    // A MIDlet cannot also extend Assertions.
    protected static void same(Object expected, Object found) {
        Assertions.same(expected, found);
    }

    protected static void same(long expected, long found) {
        Assertions.same(expected, found);
    }

    protected static void near(long expected, long found, long margin) {
        Assertions.same(expected, Math.abs(expected - found) <= margin ? expected : found);
    }

    protected static void holds(boolean condition) {
        Assertions.holds(condition);
    }

    public void run() {
        try {
            runChecks();
            System.out.println("all checks passed");
        } catch (Throwable failure) {
            failure.printStackTrace();
        }
    }

    protected void startApp() {
        new Thread(this).start();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
