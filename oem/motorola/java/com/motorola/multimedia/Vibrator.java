package com.motorola.multimedia;

import java.util.Timer;
import java.util.TimerTask;
import softkey.lcdui.Phone;

/** Every tone but the silent one is a plain buzz. Motorola's documentation gives no numbers for them. */
public class Vibrator extends TimerTask {
    public static final int MAX_VIBRATE_TIME = 300000;
    public static final int MIN_PAUSE_TIME = 2000;
    public static final int VIBRATE_SILENT = 0;
    public static final int VIBRATE_SHORT = 1;
    public static final int VIBRATE_LONG = 2;
    public static final int VIBRATE_2SHORT = 3;
    public static final int VIBRATE_SHORT_LONG = 4;
    public static final int VIBRATE_PULSE = 5;

    private static int tone = VIBRATE_PULSE;
    private static Timer repeater;
    private static int pulseMillis;

    public static void setVibrateTone(int newTone) {
        tone = newTone;
    }

    public static synchronized void vibrateFor(int millis) {
        if (repeater != null) {
            repeater.cancel();
            repeater = null;
        }
        buzz(millis);
    }

    public static void vibratorOn() {
        vibrateFor(MAX_VIBRATE_TIME);
    }

    public static void vibratorOff() {
        vibrateFor(0);
    }

    public static void vibratePeriodically(int millis) {
        vibratePeriodically(millis, millis);
    }

    public static synchronized void vibratePeriodically(int onMillis, int offMillis) {
        vibratorOff();
        if (onMillis > 0) {
            pulseMillis = onMillis;
            repeater = new Timer();
            repeater.schedule(new Vibrator(), 0, (long) onMillis + Math.max(offMillis, 0));
        }
    }

    public void run() {
        buzz(pulseMillis);
    }

    private static void buzz(int millis) {
        Phone.vibrate(tone == VIBRATE_SILENT ? 0 : Math.max(0, Math.min(millis, MAX_VIBRATE_TIME)));
    }
}
