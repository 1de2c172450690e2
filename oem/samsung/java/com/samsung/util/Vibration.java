package com.samsung.util;

import softkey.lcdui.Phone;

public final class Vibration {
    /** The API counts in seconds, but nobody means a longer buzz than this: a larger number is milliseconds. */
    private static final int MAX_SECONDS = 10;

    private Vibration() {
    }

    public static boolean isSupported() {
        return true;
    }

    /** Handsets ignore the strength. */
    public static void start(int duration, int strength) {
        if (duration < 0) {
            throw new IllegalArgumentException("duration " + duration);
        }
        Phone.vibrate(duration <= MAX_SECONDS ? duration * 1000 : duration);
    }

    public static void stop() {
        Phone.vibrate(0);
    }
}
