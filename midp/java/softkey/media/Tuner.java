package softkey.media;

import javax.microedition.media.control.PitchControl;
import javax.microedition.media.control.RateControl;
import javax.microedition.media.control.TempoControl;
import softkey.util.Ranges;

/** A playback's speed and pitch, and the three controls that set them. */
final class Tuner {
    private static final int NORMAL_RATE = 100000;
    private static final int MIN_RATE = 10000;
    private static final int MAX_RATE = 400000;
    private static final int MIN_TEMPO = 10000;
    private static final int MAX_TEMPO = 500000;
    private static final int MAX_PITCH = 24000;

    final Playback playback;
    /** What the tune itself asked for when the tempo was last set. */
    int ownTempo;
    int rate = NORMAL_RATE;
    int tempo;
    int semitones;

    Tuner(Playback playback) {
        this.playback = playback;
        ownTempo = playback.milliTempo();
        tempo = ownTempo;
    }

    void apply() {
        playback.update();
        playback.setTuning((int) ((long) rate * tempo / ownTempo), semitones);
    }

    RateControl rateControl() {
        return new Rate();
    }

    TempoControl tempoControl() {
        return new Tempo();
    }

    PitchControl pitchControl() {
        return new Pitch();
    }

    class Rate implements RateControl {
        public int setRate(int milliPercent) {
            rate = Ranges.clamp(milliPercent, MIN_RATE, MAX_RATE);
            apply();
            return rate;
        }

        public int getRate() {
            return rate;
        }

        public int getMinRate() {
            return MIN_RATE;
        }

        public int getMaxRate() {
            return MAX_RATE;
        }
    }

    /** A new tempo scales the whole tune, its own changes of tempo included. */
    final class Tempo extends Rate implements TempoControl {
        public int setTempo(int milliBeatsPerMinute) {
            tempo = Ranges.clamp(milliBeatsPerMinute, MIN_TEMPO, MAX_TEMPO);
            ownTempo = playback.milliTempo();
            apply();
            return tempo;
        }

        public int getTempo() {
            playback.update();
            return (int) ((long) playback.milliTempo() * tempo / ownTempo);
        }
    }

    final class Pitch implements PitchControl {
        public int setPitch(int milliSemitones) {
            semitones = (Ranges.clamp(milliSemitones, -MAX_PITCH, MAX_PITCH) + MAX_PITCH + 500) / 1000
                    - MAX_PITCH / 1000;
            apply();
            return getPitch();
        }

        public int getPitch() {
            return semitones * 1000;
        }

        public int getMinPitch() {
            return -MAX_PITCH;
        }

        public int getMaxPitch() {
            return MAX_PITCH;
        }
    }
}
