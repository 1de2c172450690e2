package mediatest;

import javax.microedition.midlet.MIDlet;

/** A MIDlet that runs its checks on a thread, and stops at the first that fails. */
public abstract class Checks extends MIDlet implements Runnable {
    /** A call that must throw. Making one runs it. */
    abstract static class Refusal {
        Refusal(String exceptionName) {
            String thrown = "nothing";
            try {
                attempt();
            } catch (Exception fault) {
                thrown = fault.getClass().getName();
            }
            same(exceptionName, thrown.substring(thrown.lastIndexOf('.') + 1));
        }

        abstract void attempt() throws Exception;
    }

    abstract void runChecks() throws Exception;

    static void same(Object expected, Object found) {
        if (expected == null ? found != null : !expected.equals(found)) {
            throw new Error("expected " + expected + " but found " + found);
        }
    }

    static void same(long expected, long found) {
        near(expected, found, 0);
    }

    static void near(long expected, long found, long margin) {
        if (Math.abs(expected - found) > margin) {
            throw new Error("expected " + expected + " but found " + found);
        }
    }

    static void holds(boolean condition) {
        same(1, condition ? 1 : 0);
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
