package com.siemens.mp.game;

import softkey.media.Beeper;

public class Sound {
    public static void playTone(int hertz, int millis) {
        Beeper.beep(hertz, millis, 100);
    }
}
