package softkey.lcdui;

import javax.microedition.lcdui.Image;

/** The keypad, the display and the vibrator. */
public final class Phone {
    private Phone() {
    }

    public static native int width();

    public static native int height();

    public static native boolean hasPointer();

    /** By its name in the settings. */
    public static native boolean hasQuirk(String name);

    /** The handset's code for one of Input's keys. */
    public static native int codeOfKey(int key);

    public static native int gameAction(int keyCode);

    public static native int codeOfAction(int gameAction);

    /** GameCanvas's key states. */
    public static native int pollGameKeys();

    /**
     * Takes as long as a handset takes to put up a screen. Keys that are down stop repeating, and are not polled until
     * they are pressed again.
     */
    public static native void prepareScreen();

    /** Fills in an event's type, value and y, if one is due. */
    static native boolean takeInput(int[] event);

    /** Waits for input, for wake(), or until Machine.uptime() reaches the deadline. */
    static native void awaitWork(long deadline);

    /** Tells the event thread that there is work. It takes no lock. */
    public static native void wake();

    /** Puts the picture on the display. The caller then gives up its locks and calls awaitTick. */
    public static native void present(Image screen);

    /** Lays a picture, or none, over all that is presented. The length is as for describe. */
    public static native void setOverlay(Image overlay, int textLength);

    public static native void awaitTick();

    /** Holds a thread that asks for repaints without rest to the display's rate. */
    public static native void paceRepaint();

    /** Tells the host what is on the display. The length is -1 unless a text field has the focus. */
    public static native void describe(int kind, String leftSoftKey, String rightSoftKey, int textLength,
            int barHeight);

    /** Since the last input, or the last call of endIdleness. */
    public static native int secondsIdle();

    public static native void endIdleness();

    /** Zero stops it. */
    public static native void vibrate(int millis);
}
