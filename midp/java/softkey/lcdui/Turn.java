package softkey.lcdui;

import softkey.vm.Machine;

/**
 * The right to call back into the game, which one thread has at a time. Unlike a monitor, it can be waited for with a
 * time limit.
 */
public final class Turn {
    /** A callback that keeps its turn this long may be waiting for the very thread that wants it. */
    private static final int PATIENCE_MILLIS = 500;
    private static final Object LOCK = new Object();
    private static Thread owner;
    private static int depth;
    private static boolean overdue;

    private Turn() {
    }

    public static boolean isMine() {
        return owner == Thread.currentThread();
    }

    public static void take() {
        synchronized (LOCK) {
            while (!tryTake()) {
                await(0);
            }
        }
    }

    public static boolean tryTake() {
        synchronized (LOCK) {
            if (owner != null && !isMine()) {
                return false;
            }
            owner = Thread.currentThread();
            depth++;
            return true;
        }
    }

    /** Gives up after a while, and from then on at once for as long as the same callback keeps the turn. */
    public static boolean takeUnlessStuck() {
        synchronized (LOCK) {
            if (tryTake()) {
                return true;
            }
            long deadline = Machine.uptime() + PATIENCE_MILLIS;
            boolean interrupted = false;
            while (owner != null && !overdue) {
                long left = deadline - Machine.uptime();
                overdue = left <= 0;
                interrupted |= !overdue && !await(left);
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            return tryTake();
        }
    }

    public static void give() {
        synchronized (LOCK) {
            if (--depth == 0) {
                owner = null;
                overdue = false;
                LOCK.notifyAll();
            }
        }
    }

    /** Returns false if the thread was interrupted. */
    private static boolean await(long millis) {
        try {
            LOCK.wait(millis);
            return true;
        } catch (InterruptedException e) {
            return false;
        }
    }
}
