package conformance;

import javax.bluetooth.UUID;
import javax.microedition.midlet.MIDlet;

/** Runs on a thread, and ends the MIDlet when it has finished or a check has failed. */
public abstract class Suite extends MIDlet implements Runnable {
    static final UUID SERIAL = new UUID("50F7CE0000001000A000000000000001", false);
    static final UUID PACKETS = new UUID("50F7CE0000001000A000000000000002", false);
    static final UUID SECURE = new UUID("50F7CE0000001000A000000000000003", false);
    static final UUID OBEX = new UUID("50F7CE0000001000A000000000000004", false);
    static final UUID SPARE = new UUID("50F7CE0000001000A000000000000005", false);
    /** Real RFCOMM allows a device one connection to each channel, so the lasting one needs its own. */
    static final UUID CONTROL = new UUID("50F7CE0000001000A000000000000006", false);

    /** Whether the radio is BlueZ, where the daemon and the kernel decide what Softkey's own radios leave open. */
    static boolean realRadio;

    abstract void perform() throws Exception;

    public final void run() {
        try {
            perform();
        } catch (Throwable failure) {
            failure.printStackTrace();
        }
        notifyDestroyed();
    }

    protected final void startApp() {
        realRadio = getAppProperty("Real-Radio") != null;
        new Thread(this).start();
    }

    protected final void pauseApp() {
    }

    protected final void destroyApp(boolean unconditional) {
    }
}
