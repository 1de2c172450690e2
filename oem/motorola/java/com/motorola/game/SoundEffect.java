package com.motorola.game;

import java.io.IOException;
import softkey.media.Playback;
import softkey.media.Sources;

public class SoundEffect {
    static final int CHANNELS = 4;

    private static final SoundEffect[] channels = new SoundEffect[CHANNELS];

    private final Playback playback;
    private int priority;

    private SoundEffect(Playback playback) {
        this.playback = playback;
    }

    public static SoundEffect createSoundEffect(String name) throws FileFormatNotSupportedException {
        return new SoundEffect(load(name));
    }

    static Playback load(String name) {
        try {
            Playback playback = new Playback();
            playback.load(Sources.read(name), "");
            return playback;
        } catch (IOException unreadable) {
            throw new FileFormatNotSupportedException(name, unreadable);
        }
    }

    static void stopAll() {
        for (int i = 0; i < CHANNELS; i++) {
            if (channels[i] != null) {
                channels[i].playback.stop();
            }
        }
    }

    /** With every channel busy, it replaces the least important effect, unless that is more important than itself. */
    void play(int volume, int newPriority) {
        playback.stop();
        int weakest = 0;
        for (int i = 0; i < CHANNELS; i++) {
            if (channels[i] == this) {
                channels[i] = null;
            }
            if (priorityIn(i) < priorityIn(weakest)) {
                weakest = i;
            }
        }
        if (priorityIn(weakest) > newPriority) {
            return;
        }
        if (channels[weakest] != null) {
            channels[weakest].playback.stop();
        }
        channels[weakest] = this;
        priority = newPriority;
        playback.setLevel(volume);
        playback.restart(1);
    }

    private static int priorityIn(int channel) {
        SoundEffect effect = channels[channel];
        return effect != null && effect.playback.isRunning() ? effect.priority : Integer.MIN_VALUE;
    }
}
