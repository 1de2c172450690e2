package java.util;

public class Timer {
    private final TimerQueue queue = new TimerQueue();

    public Timer() {
    }

    public void schedule(TimerTask task, long delay) {
        queue.add(task, after(delay), 0, false);
    }

    public void schedule(TimerTask task, Date time) {
        queue.add(task, time.getTime(), 0, false);
    }

    public void schedule(TimerTask task, long delay, long period) {
        queue.add(task, after(delay), positive(period), false);
    }

    public void schedule(TimerTask task, Date firstTime, long period) {
        queue.add(task, firstTime.getTime(), positive(period), false);
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        queue.add(task, after(delay), positive(period), true);
    }

    public void scheduleAtFixedRate(TimerTask task, Date firstTime, long period) {
        queue.add(task, firstTime.getTime(), positive(period), true);
    }

    public void cancel() {
        queue.cancel();
    }

    private static long after(long delay) {
        if (delay < 0) {
            throw new IllegalArgumentException("Negative delay");
        }
        return System.currentTimeMillis() + delay;
    }

    private static long positive(long period) {
        if (period <= 0) {
            throw new IllegalArgumentException("Non-positive period");
        }
        return period;
    }
}
