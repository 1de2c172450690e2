package conformance;

/** Work on another thread. */
abstract class Task extends Thread {
    private Throwable thrown;

    abstract void work() throws Exception;

    public final void run() {
        try {
            work();
        } catch (Throwable e) {
            thrown = e;
        }
    }

    final Task begin() {
        start();
        return this;
    }

    /** Waits for the end, and names what it threw. */
    final String outcome() throws InterruptedException {
        join();
        return thrown == null ? "nothing" : thrown.getClass().getName();
    }
}
