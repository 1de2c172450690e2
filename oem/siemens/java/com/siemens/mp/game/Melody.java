package com.siemens.mp.game;

import softkey.media.Playback;

public class Melody {
    /** One melody plays at a time. */
    private static final Playback playback = new Playback();

    private final float[] hertz;
    private final int[] millis;
    private final int passes;

    Melody(float[] hertz, int[] millis, int passes) {
        this.hertz = hertz;
        this.millis = millis;
        this.passes = passes;
    }

    public void play() {
        playback.loadTones(hertz, millis);
        playback.restart(passes);
    }

    public static void stop() {
        playback.stop();
    }
}
