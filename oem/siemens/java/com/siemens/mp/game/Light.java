package com.siemens.mp.game;

import softkey.media.Lights;

public class Light {
    public static void setLightOn() {
        Lights.set("backlight", "level", 100);
    }

    public static void setLightOff() {
        Lights.set("backlight", "level", 0);
    }
}
