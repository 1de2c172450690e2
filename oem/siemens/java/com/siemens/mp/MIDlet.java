package com.siemens.mp;

import javax.microedition.io.ConnectionNotFoundException;

/** Passes each call on to the MIDlet that is running. */
public class MIDlet {
    public MIDlet() {
    }

    public static void notifyDestroyed() {
        running().notifyDestroyed();
    }

    public static void notifyPaused() {
        running().notifyPaused();
    }

    public static String getAppProperty(String key) {
        return running().getAppProperty(key);
    }

    public static final boolean platformRequest(String locator)
            throws ConnectionNotFoundException, NotAllowedException {
        return running().platformRequest(locator);
    }

    public static String[] getSupportedProtocols() {
        return new String[] {"http"};
    }

    /** A phone runs one MIDlet, and these methods are about that one whichever object they are called on. */
    private static javax.microedition.midlet.MIDlet running() {
        return new javax.microedition.midlet.MIDlet() {
            protected void startApp() {
            }

            protected void pauseApp() {
            }

            protected void destroyApp(boolean unconditional) {
            }
        };
    }
}
