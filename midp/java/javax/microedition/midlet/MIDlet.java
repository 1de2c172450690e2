package javax.microedition.midlet;

import javax.microedition.io.ConnectionNotFoundException;

import softkey.vm.Machine;

public abstract class MIDlet {
    private static final int DENIED = 0;
    private static final int ALLOWED = 1;

    protected MIDlet() {
    }

    protected abstract void startApp() throws MIDletStateChangeException;

    protected abstract void pauseApp();

    protected abstract void destroyApp(boolean unconditional) throws MIDletStateChangeException;

    public final void notifyDestroyed() {
        Launcher.destroyed();
    }

    public final void notifyPaused() {
        Launcher.paused();
    }

    public final void resumeRequest() {
        Launcher.requestResume();
    }

    public final String getAppProperty(String key) {
        return Launcher.appProperty(key);
    }

    /** The address is shown to the player and never opened. */
    public final boolean platformRequest(String url) throws ConnectionNotFoundException {
        if (url.length() == 0) {
            return false;
        }
        if (url.indexOf(':') <= 0) {
            throw new ConnectionNotFoundException("no handler for " + url);
        }
        Machine.log(Machine.INFO, "midlet", "the game asked the phone to open " + url + "; it was not opened");
        return false;
    }

    public final int checkPermission(String permission) {
        if (permission == null) {
            return DENIED;
        }
        boolean known = permission.startsWith("javax.microedition.io.")
                || permission.startsWith("javax.microedition.media.")
                || permission.startsWith("javax.wireless.messaging.")
                || permission.startsWith("javax.microedition.location.")
                || permission.startsWith("javax.microedition.payment.");
        return known ? ALLOWED : DENIED;
    }
}
