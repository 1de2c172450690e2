package com.samsung.util;

import softkey.media.Lights;

public final class LCDLight {
    private LCDLight() {
    }

    public static boolean isSupported() {
        return true;
    }

    public static void on(int seconds) {
        if (seconds < 0) {
            throw new IllegalArgumentException("duration " + seconds);
        }
        Lights.set("backlight", "on for seconds", seconds);
    }

    public static void off() {
        Lights.set("backlight", "level", 0);
    }
}
