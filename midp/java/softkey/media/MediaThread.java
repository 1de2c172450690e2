package softkey.media;

import java.util.Vector;
import softkey.vm.Machine;

/** Notices when sounds end, and calls the game's listeners, in order and with no lock held. */
public final class MediaThread implements Runnable {
    private static final Vector deliveries = new Vector();
    private static boolean running;

    private MediaThread() {
    }

    public static void post(Runnable delivery) {
        ensureRunning();
        deliveries.addElement(delivery);
        wake();
    }

    static synchronized void ensureRunning() {
        if (!running) {
            running = true;
            Thread thread = new Thread(new MediaThread(), "media");
            Machine.markSystemThread(thread);
            thread.start();
        }
    }

    public void run() {
        while (true) {
            Playback due = awaitPlayback();
            try {
                if (due != null) {
                    due.update();
                } else {
                    deliver(deliveries.size());
                }
            } catch (Throwable escaped) {
                Machine.reportUncaught(escaped);
                wake();
            }
        }
    }

    /** What these deliveries post in their turn waits for the next wake. */
    private static void deliver(int count) {
        for (int i = 0; i < count; i++) {
            Runnable delivery = (Runnable) deliveries.elementAt(0);
            deliveries.removeElementAt(0);
            delivery.run();
        }
    }

    /** Waits for a playback that has something to report, or for wake(), after which it returns null. */
    private static native Playback awaitPlayback();

    private static native void wake();
}
