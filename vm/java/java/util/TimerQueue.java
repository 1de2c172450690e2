package java.util;

import softkey.vm.Machine;

/** A timer's tasks, soonest first. Its thread lives only while there are some, since games abandon timers freely. */
final class TimerQueue implements Runnable {
    private final Vector tasks = new Vector(2);
    private boolean hasThread;
    private boolean cancelled;

    synchronized void add(TimerTask task, long due, long period, boolean fixedRate) {
        if (due < 0) {
            throw new IllegalArgumentException("Illegal execution time");
        }
        if (cancelled) {
            throw new IllegalStateException("Timer already cancelled");
        }
        if (task.queue != null || task.cancelled) {
            throw new IllegalStateException("Task already scheduled or cancelled");
        }
        task.queue = this;
        task.due = due;
        task.period = period;
        task.fixedRate = fixedRate;
        insert(task);
        notify();
        if (!hasThread) {
            new Thread(this, "Timer").start();
            hasThread = true;
        }
    }

    // Tasks are compared by identity, whatever their equals says.
    synchronized boolean remove(TimerTask task) {
        for (int i = 0; i < tasks.size(); i++) {
            if (taskAt(i) == task) {
                tasks.removeElementAt(i);
                notify();
                return true;
            }
        }
        return false;
    }

    synchronized void cancel() {
        cancelled = true;
        tasks.removeAllElements();
        notify();
    }

    public void run() {
        for (TimerTask task = awaitTask(); task != null; task = awaitTask()) {
            try {
                task.run();
            } catch (Throwable escaped) {
                // Phones lose only the task that failed.
                remove(task);
                Machine.reportUncaught(escaped);
            }
        }
    }

    private synchronized TimerTask awaitTask() {
        while (!tasks.isEmpty()) {
            TimerTask task = taskAt(0);
            long now = System.currentTimeMillis();
            if (task.due <= now) {
                tasks.removeElementAt(0);
                task.lastDue = task.due;
                if (task.period > 0) {
                    long next = (task.fixedRate ? task.due : now) + task.period;
                    task.due = next < 0 ? Long.MAX_VALUE : next;
                    insert(task);
                }
                return task;
            }
            try {
                wait(task.due - now);
            } catch (InterruptedException e) {
                // A task interrupted the thread that it ran on, which is no reason to drop the others.
            }
        }
        hasThread = false;
        return null;
    }

    private void insert(TimerTask task) {
        int index = tasks.size();
        while (index > 0 && taskAt(index - 1).due > task.due) {
            index--;
        }
        tasks.insertElementAt(task, index);
    }

    private TimerTask taskAt(int index) {
        return (TimerTask) tasks.elementAt(index);
    }
}
