package com.siemens.mp.game;

import softkey.media.Playback;

/** Turns a composer's notes into plain tones, with their repeats written out. */
final class MelodyScore {
    /** Also how much is heard of a part that repeats for ever from a mark. */
    private static final int MAX_TONES = 4096;
    /** The MIDI number of TONE_C0, which makes TONE_A1 440 Hz. */
    private static final int LOWEST_NOTE = 48;

    private final int wholeNoteMillis;
    private final float[] hertz = new float[MAX_TONES];
    private final int[] millis = new int[MAX_TONES];
    private int written;

    MelodyScore(int beatsPerMinute) {
        wholeNoteMillis = 4 * 60000 / beatsPerMinute;
    }

    Melody writeOut(int[] notes, int count) {
        int mark = 0;
        for (int i = 0; i < count; i++) {
            int tone = notes[2 * i];
            int length = notes[2 * i + 1];
            switch (tone) {
            case MelodyComposer.TONE_STOP:
                return melody(1);
            case MelodyComposer.TONE_MARK:
                mark = written;
                break;
            case MelodyComposer.TONE_REPON:
                repeat(0, length);
                break;
            case MelodyComposer.TONE_REPON_MARK:
                repeat(mark, length);
                break;
            case MelodyComposer.TONE_REPEAT:
                repeat(0, length);
                return melody(1);
            case MelodyComposer.TONE_REPEAT_MARK:
                repeat(mark, length);
                return melody(1);
            case MelodyComposer.TONE_REPEV_MARK:
                repeat(mark, MAX_TONES);
                return melody(Playback.FOR_EVER);
            case MelodyComposer.TONE_REPEV:
                return melody(Playback.FOR_EVER);
            default:
                if (tone >= 0 && tone <= MelodyComposer.TONE_PAUSE) {
                    add(tone == MelodyComposer.TONE_PAUSE ? 0 : Playback.frequencyOf(LOWEST_NOTE + tone),
                            millisOf(length));
                }
            }
        }
        return melody(1);
    }

    private int millisOf(int length) {
        boolean dotted = length >= MelodyComposer.TONELENGTH_DOTTED_1_1;
        int division = Math.max(0, dotted ? length - MelodyComposer.TONELENGTH_DOTTED_1_1 : length);
        return wholeNoteMillis * (dotted ? 3 : 2) / 2 >> Math.min(division, MelodyComposer.TONELENGTH_1_64);
    }

    private void add(float frequency, int duration) {
        if (written < MAX_TONES) {
            hertz[written] = frequency;
            millis[written++] = duration;
        }
    }

    private void repeat(int from, int times) {
        long end = Math.min(written + (long) (written - from) * times, MAX_TONES);
        for (int i = from; written < end; i++) {
            add(hertz[i], millis[i]);
        }
    }

    private Melody melody(int passes) {
        float[] usedHertz = new float[written];
        int[] usedMillis = new int[written];
        System.arraycopy(hertz, 0, usedHertz, 0, written);
        System.arraycopy(millis, 0, usedMillis, 0, written);
        return new Melody(usedHertz, usedMillis, passes);
    }
}
