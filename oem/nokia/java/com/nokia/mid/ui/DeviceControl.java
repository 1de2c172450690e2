package com.nokia.mid.ui;

import softkey.lcdui.Phone;
import softkey.media.Lights;

public class DeviceControl {
    public static final int KEYMAT_DEFAULT = 0;
    public static final int KEYMAT_NUMERIC = 1;
    public static final int KEYMAT_ALPHANUMERIC = 2;
    public static final int KEYMAT_OFF = 3;

    private DeviceControl() {
    }

    public static void setLights(int light, int level) {
        if (light != 0 || level < 0 || level > 100) {
            throw new IllegalArgumentException("light " + light + " at level " + level);
        }
        Lights.set("backlight", "level", level);
    }

    public static void flashLights(long duration) {
        if (duration < 0) {
            throw new IllegalArgumentException("duration " + duration);
        }
        Lights.set("backlight", "flash for milliseconds", duration);
    }

    public static void startVibra(int frequency, long duration) {
        if (frequency < 0 || frequency > 100 || duration < 0) {
            throw new IllegalArgumentException("frequency " + frequency + " for " + duration + " ms");
        }
        Phone.vibrate(frequency == 0 ? 0 : (int) Math.min(duration, Integer.MAX_VALUE));
    }

    public static void stopVibra() {
        Phone.vibrate(0);
    }

    /** In seconds. */
    public static int getUserInactivityTime() {
        return Phone.secondsIdle();
    }

    public static void resetUserInactivityTime() {
        Phone.endIdleness();
    }
}
