package com.motorola.game;

import softkey.media.Playback;

public abstract class BackgroundMusic {
    private static Playback current;

    private final Playback playback;

    BackgroundMusic(Playback playback) {
        this.playback = playback;
    }

    public static BackgroundMusic createBackgroundMusic(String name) throws FileFormatNotSupportedException {
        return new BackgroundMusic(SoundEffect.load(name)) {
            // The API makes the class abstract.
        };
    }

    /** Replaces the music that is playing. Null only stops it. */
    static void play(BackgroundMusic music, boolean loop) {
        if (current != null) {
            current.stop();
        }
        current = music == null ? null : music.playback;
        if (current != null) {
            current.restart(loop ? Playback.FOR_EVER : 1);
        }
    }
}
