package com.samsung.util;

import java.io.IOException;
import softkey.media.Playback;
import softkey.media.Sources;

/** The content says what a clip is. Later handsets had more types than the Javadoc lists, so any is taken. */
public class AudioClip {
    public static final int TYPE_MMF = 1;
    public static final int TYPE_MP3 = 2;
    public static final int TYPE_MIDI = 3;

    private static final int MAX_LOOP = 255;
    private static final int MAX_VOLUME = 5;

    /** Only one clip is heard at a time. */
    private static Playback current;

    private final Playback playback = new Playback();
    private boolean paused;

    public AudioClip(int type, String resource) throws IOException {
        playback.load(Sources.read(resource), "");
    }

    public AudioClip(int type, byte[] data, int offset, int length) {
        if (offset < 0 || length < 0 || length > data.length - offset) {
            throw new ArrayIndexOutOfBoundsException();
        }
        byte[] part = new byte[length];
        System.arraycopy(data, offset, part, 0, length);
        playback.load(part, "");
    }

    public static boolean isSupported() {
        return true;
    }

    public void play(int loop, int volume) {
        if (loop < 0 || loop > MAX_LOOP || volume < 0 || volume > MAX_VOLUME) {
            throw new IllegalArgumentException("loop " + loop + " at volume " + volume);
        }
        takeOver();
        playback.setLevel(volume * 100 / MAX_VOLUME);
        playback.restart(Math.max(loop, 1));
    }

    public void stop() {
        paused = false;
        playback.stop();
    }

    public void pause() {
        playback.update();
        paused |= playback.isRunning();
        playback.stop();
    }

    public void resume() {
        if (paused) {
            takeOver();
            playback.start();
        }
    }

    private void takeOver() {
        if (current != null) {
            current.stop();
        }
        current = playback;
        paused = false;
    }
}
