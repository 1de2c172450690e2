package com.siemens.mp.game;

import softkey.lcdui.Phone;

public class Vibrator {
    public static void startVibrator() {
        Phone.vibrate(Integer.MAX_VALUE);
    }

    public static void stopVibrator() {
        Phone.vibrate(0);
    }

    public static void triggerVibrator(int millis) {
        Phone.vibrate(Math.max(millis, 0));
    }
}
