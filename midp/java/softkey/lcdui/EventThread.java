package softkey.lcdui;

import java.util.Vector;
import softkey.vm.Machine;

/** Delivers input, alarms, paints and posted tasks to the game, one at a time and in turn, so that none starves. */
public final class EventThread implements Runnable {
    /** How long the first screen waits for a startApp that has not returned. Some never do. */
    private static final int LONGEST_HOLD_MILLIS = 300;

    private static final Vector TASKS = new Vector();
    private static boolean started;
    private static boolean stopped;
    private static boolean held;
    private static long holdEnds = Long.MAX_VALUE;
    private static Runnable onHidden;
    private static Runnable onShown;

    private final int[] event = new int[3];

    private EventThread() {
    }

    public static void start() {
        synchronized (TASKS) {
            if (started) {
                return;
            }
            started = true;
        }
        Thread thread = new Thread(new EventThread(), "events");
        Machine.markSystemThread(thread);
        thread.start();
    }

    /** Runs the task after any paint that is pending. */
    public static void post(Runnable task) {
        TASKS.addElement(task);
        Phone.wake();
    }

    public static void setVisibilityHooks(Runnable hidden, Runnable shown) {
        onHidden = hidden;
        onShown = shown;
    }

    /** Puts off callbacks while the game starts, since it may set its first screen before that is ready to paint. */
    public static void hold() {
        held = true;
        holdEnds = Long.MAX_VALUE;
    }

    public static void release() {
        if (held) {
            held = false;
            Phone.wake();
        }
    }

    /** Begins no more callbacks, since a MIDlet that is being destroyed lets go of what they use. */
    public static void stop() {
        stopped = true;
    }

    public static boolean isStopped() {
        return stopped;
    }

    public void run() {
        while (!stopped) {
            if (held) {
                awaitRelease();
            } else {
                serveOnce();
                if (hasWork()) {
                    Phone.wake();
                }
                Phone.awaitWork(Alarm.nextDue());
            }
        }
    }

    private static boolean hasWork() {
        return !TASKS.isEmpty() || Toolkit.instance != null && Toolkit.instance.needsRefresh();
    }

    private void awaitRelease() {
        if (holdEnds == Long.MAX_VALUE && hasWork()) {
            holdEnds = Machine.uptime() + LONGEST_HOLD_MILLIS;
        }
        if (Machine.uptime() >= holdEnds) {
            held = false;
        } else if (holdEnds != Long.MAX_VALUE) {
            // Input that is due would end awaitWork at once, and must be kept for the first screen.
            Phone.awaitTick();
        } else if (Phone.takeInput(event)) {
            deliverEvent();
        } else {
            Phone.awaitWork(Long.MAX_VALUE);
        }
    }

    private void serveOnce() {
        // Stopping at a press lets a game that polls a flag see it before the release clears it.
        while (Phone.takeInput(event)) {
            deliverEvent();
            if (event[0] == Input.KEY_DOWN || event[0] == Input.POINTER_PRESS) {
                break;
            }
        }
        call(Alarm.takeDue());
        if (!hasWork()) {
            return;
        }
        // The thread that asked may be about to call serviceRepaints, or to finish what the paint will draw.
        Thread.yield();
        Runnable task = takeTask();
        if (refresh()) {
            Phone.awaitTick();
        }
        call(task);
    }

    private static Runnable takeTask() {
        synchronized (TASKS) {
            if (TASKS.isEmpty()) {
                return null;
            }
            Runnable task = (Runnable) TASKS.firstElement();
            TASKS.removeElementAt(0);
            return task;
        }
    }

    private void deliverEvent() {
        int type = event[0];
        if (type == Input.SHOW) {
            call(onShown);
        }
        Toolkit toolkit = Toolkit.instance;
        if (toolkit != null && !stopped) {
            Turn.take();
            try {
                if (type == Input.HIDE || type == Input.SHOW) {
                    toolkit.setForeground(type == Input.SHOW);
                } else {
                    toolkit.dispatch(type, event[1], event[2]);
                }
            } catch (Throwable escaped) {
                Machine.reportUncaught(escaped);
            } finally {
                Turn.give();
            }
        }
        if (type == Input.HIDE) {
            call(onHidden);
        }
    }

    private static boolean refresh() {
        if (Toolkit.instance == null || stopped) {
            return false;
        }
        Turn.take();
        try {
            return Toolkit.instance.refresh();
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
            return true;
        } finally {
            Turn.give();
        }
    }

    private static void call(Runnable task) {
        if (task == null || stopped) {
            return;
        }
        Turn.take();
        try {
            task.run();
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
        } finally {
            Turn.give();
        }
    }
}
