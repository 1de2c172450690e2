package javax.microedition.midlet;

import softkey.lcdui.EventThread;
import softkey.lcdui.Turn;
import softkey.vm.Machine;

/** Takes the phone's one MIDlet through its states. It is in this package to reach the protected methods. */
final class Launcher implements Runnable {
    private static final int STARTING = 0;
    private static final int ACTIVE = 1;
    private static final int PAUSED = 2;
    private static final int DESTROYED = 3;

    private static final int ON_HIDDEN = 0;
    private static final int ON_SHOWN = 1;
    private static final int RESUME = 2;

    private static final int START_ATTEMPTS = 3;
    private static final int RETRY_MILLIS = 500;

    private static MIDlet midlet;
    private static int state = STARTING;

    private final int task;

    private Launcher(int task) {
        this.task = task;
    }

    /** The phone's first thread. Some games never return from the constructor or from startApp. */
    static void launch() {
        EventThread.start();
        EventThread.setVisibilityHooks(new Launcher(ON_HIDDEN), new Launcher(ON_SHOWN));
        EventThread.hold();
        try {
            Class type = Class.forName(midletClassName());
            // Known before its constructor runs, so that one which never returns can still be destroyed.
            midlet = (MIDlet) Machine.allocate(type);
            Machine.construct(midlet);
            start();
        } catch (Throwable failure) {
            Machine.reportUncaught(failure);
            state = DESTROYED;
            end(true);
        }
        EventThread.release();
    }

    private static void start() throws MIDletStateChangeException, InterruptedException {
        for (int attempt = 1; state != DESTROYED; attempt++) {
            try {
                state = ACTIVE;
                midlet.startApp();
                return;
            } catch (MIDletStateChangeException notNow) {
                if (attempt == START_ATTEMPTS) {
                    throw notNow;
                }
                Thread.sleep(RETRY_MILLIS);
            }
        }
    }

    /** The host runs this on a thread of its own, since the event thread may be stuck. */
    static void destroy() {
        EventThread.stop();
        // A callback that has begun gets to finish first.
        if (Turn.takeUnlessStuck()) {
            Turn.give();
        }
        try {
            if (midlet != null && state != DESTROYED) {
                state = DESTROYED;
                midlet.destroyApp(true);
            }
        } catch (MIDletStateChangeException refusal) {
            Machine.log(Machine.GAME_ERROR, "midlet", "destroyApp refused an unconditional request");
        } catch (Throwable failure) {
            Machine.reportUncaught(failure);
        }
        destroyed();
    }

    static void destroyed() {
        EventThread.stop();
        state = DESTROYED;
        end(false);
    }

    static void paused() {
        if (state == ACTIVE) {
            state = PAUSED;
        }
    }

    static void requestResume() {
        if (state == PAUSED) {
            EventThread.post(new Launcher(RESUME));
        }
    }

    public void run() {
        if (task == ON_HIDDEN && state == ACTIVE && pausesWhenHidden()) {
            state = PAUSED;
            midlet.pauseApp();
        } else if (task != ON_HIDDEN && state == PAUSED) {
            state = ACTIVE;
            try {
                midlet.startApp();
            } catch (MIDletStateChangeException notNow) {
                paused();
            }
        }
    }

    static native String appProperty(String name);

    private static native String midletClassName();

    private static native boolean pausesWhenHidden();

    private static native void end(boolean failedToStart);
}
