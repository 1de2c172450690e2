package com.nokia.mid.sound;

import softkey.media.MediaThread;
import softkey.media.Playback;

public class Sound {
    public static final int FORMAT_TONE = 1;
    public static final int FORMAT_WAV = 5;
    public static final int SOUND_PLAYING = 0;
    public static final int SOUND_STOPPED = 1;
    public static final int SOUND_UNINITIALIZED = 3;

    private static final int MAX_FREQUENCY = 13288;
    private static final int MAX_GAIN = 255;
    private static final int CONCURRENT_SOUNDS = 8;

    /** A handset has one buzzer, and games count on a new tone to end the one before. */
    private static Sound lastTone;

    private final Playback playback = new Playback();
    private SoundListener listener;
    private int state = SOUND_UNINITIALIZED;
    private int gain = MAX_GAIN;
    private boolean tone;
    private boolean everPlayed;

    {
        playback.setObserver(new Playback.Observer() {
            public void passed(int event) {
                if (event == Playback.ENDED) {
                    enter(SOUND_STOPPED);
                }
            }
        });
    }

    public Sound(int frequency, long duration) {
        loadTone(frequency, duration);
    }

    public Sound(byte[] data, int type) {
        loadData(data, type);
    }

    public static int getConcurrentSoundCount(int type) {
        checkType(type);
        return type == FORMAT_TONE ? 1 : CONCURRENT_SOUNDS;
    }

    public static int[] getSupportedFormats() {
        return new int[] {FORMAT_TONE, FORMAT_WAV};
    }

    public void init(int frequency, long duration) {
        loadTone(frequency, duration);
    }

    public void init(byte[] data, int type) {
        loadData(data, type);
    }

    public int getState() {
        playback.update();
        return state;
    }

    public void play(int loop) {
        if (loop < 0) {
            throw new IllegalArgumentException("loop " + loop);
        }
        synchronized (Playback.LOCK) {
            halt();
            if (state == SOUND_STOPPED && playback.restart(loop == 0 ? Playback.FOR_EVER : loop)) {
                began();
            }
        }
    }

    public void stop() {
        halt();
    }

    public void resume() {
        synchronized (Playback.LOCK) {
            playback.update();
            if (state == SOUND_STOPPED && everPlayed && playback.start()) {
                began();
            }
        }
    }

    public void release() {
        unload();
    }

    public void setGain(int gain) {
        this.gain = Math.max(0, Math.min(gain, MAX_GAIN));
        // Rounds up, since any gain above zero must be heard.
        playback.setLevel((this.gain * 100 + MAX_GAIN - 1) / MAX_GAIN);
    }

    public int getGain() {
        return gain;
    }

    public void setSoundListener(SoundListener listener) {
        this.listener = listener;
    }

    private static void checkType(int type) {
        if (type != FORMAT_TONE && type != FORMAT_WAV) {
            throw new IllegalArgumentException("sound type " + type);
        }
    }

    private void loadTone(int frequency, long duration) {
        synchronized (Playback.LOCK) {
            unload();
            if (frequency < 0 || frequency > MAX_FREQUENCY || duration <= 0) {
                throw new IllegalArgumentException(frequency + " Hz for " + duration + " ms");
            }
            tone = true;
            playback.loadTones(new float[] {frequency}, new int[] {(int) Math.min(duration, Integer.MAX_VALUE)});
            enter(SOUND_STOPPED);
        }
    }

    private void loadData(byte[] data, int type) {
        synchronized (Playback.LOCK) {
            unload();
            checkType(type);
            tone = type == FORMAT_TONE;
            playback.load(data, "");
            enter(SOUND_STOPPED);
        }
    }

    private void began() {
        if (tone) {
            if (lastTone != null && lastTone != this) {
                lastTone.halt();
            }
            lastTone = this;
        }
        everPlayed = true;
        enter(SOUND_PLAYING);
    }

    private void halt() {
        synchronized (Playback.LOCK) {
            playback.update();
            if (state == SOUND_PLAYING) {
                playback.stop();
                enter(SOUND_STOPPED);
            }
        }
    }

    private void unload() {
        synchronized (Playback.LOCK) {
            halt();
            everPlayed = false;
            if (state != SOUND_UNINITIALIZED) {
                playback.unload();
                enter(SOUND_UNINITIALIZED);
            }
        }
    }

    private void enter(final int newState) {
        state = newState;
        final SoundListener told = listener;
        if (told != null) {
            MediaThread.post(new Runnable() {
                public void run() {
                    told.soundStateChanged(Sound.this, newState);
                }
            });
        }
    }
}
