package mmpp.media;

import softkey.lcdui.Phone;

public final class Vibration {
    private Vibration() {
    }

    /** The motor is either on or off. */
    public static int getLevelNum() {
        return 1;
    }

    public static void start(int level, int millis) {
        Phone.vibrate(Math.max(millis, 0));
    }

    public static void stop() {
        Phone.vibrate(0);
    }
}
