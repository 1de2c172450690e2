package com.motorola.multimedia;

import softkey.media.Lights;

public class Lighting {
    public static void backlightOn() {
        Lights.set("backlight", "level", 100);
    }

    public static void backlightOff() {
        Lights.set("backlight", "level", 0);
    }
}
