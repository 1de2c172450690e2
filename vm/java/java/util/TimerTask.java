package java.util;

public abstract class TimerTask implements Runnable {
    // The rest of this state is guarded by the queue.
    TimerQueue queue;
    boolean cancelled;
    long due;
    long lastDue;
    /** Zero for a task that runs once. */
    long period;
    boolean fixedRate;

    protected TimerTask() {
    }

    public abstract void run();

    public boolean cancel() {
        cancelled = true;
        return queue != null && queue.remove(this);
    }

    public long scheduledExecutionTime() {
        return lastDue;
    }
}
