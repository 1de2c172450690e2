package softkey.media;

import javax.microedition.amms.control.audioeffect.EqualizerControl;
import javax.microedition.media.MediaException;
import javax.microedition.media.control.VolumeControl;
import softkey.util.Ranges;

/** JSR-234's controls for all the phone's sound. Levels are in millibels, and frequencies in millihertz. */
public final class OutputEffects implements EqualizerControl {
    private static final int MAX_LEVEL = 1200;
    private static final int BASS = 0;
    private static final int TREBLE = 2;
    private static final int[] CENTRES = {100000, 1000000, 8000000};
    private static final int[] UPPER_EDGES = {300000, 3000000, 22050000};
    private static final String[] PRESET_NAMES = {"flat", "bass", "treble"};
    private static final int[][] PRESETS = {{0, 0, 0}, {600, 0, 0}, {0, 0, 600}};

    public final VolumeControl volume = new VolumeControl() {
        public int getLevel() {
            return percent;
        }

        public int setLevel(int level) {
            percent = Ranges.clamp(level, 0, 100);
            apply();
            return percent;
        }

        public boolean isMuted() {
            return muted;
        }

        public void setMute(boolean mute) {
            muted = mute;
            apply();
        }
    };

    int percent = 100;
    boolean muted;
    private final int[] levels = new int[CENTRES.length];
    private String preset;
    private boolean enabled;
    private boolean enforced;

    public int getNumberOfBands() {
        return levels.length;
    }

    public int getMinBandLevel() {
        return -MAX_LEVEL;
    }

    public int getMaxBandLevel() {
        return MAX_LEVEL;
    }

    public int getCenterFreq(int band) {
        return CENTRES[checkedBand(band)];
    }

    public int getBand(int frequency) {
        for (int band = 0; band < levels.length && frequency > 0; band++) {
            if (frequency <= UPPER_EDGES[band]) {
                return band;
            }
        }
        return -1;
    }

    public int getBandLevel(int band) {
        return levels[checkedBand(band)];
    }

    public void setBandLevel(int level, int band) {
        if (level < -MAX_LEVEL || level > MAX_LEVEL) {
            throw new IllegalArgumentException("a level of " + level + " mB");
        }
        levels[checkedBand(band)] = level;
        preset = null;
        apply();
    }

    public int getBass() {
        return 50 + levels[BASS] * 50 / MAX_LEVEL;
    }

    public int setBass(int level) {
        return setOnScale(level, BASS);
    }

    public int getTreble() {
        return 50 + levels[TREBLE] * 50 / MAX_LEVEL;
    }

    public int setTreble(int level) {
        return setOnScale(level, TREBLE);
    }

    public String[] getPresetNames() {
        String[] names = new String[PRESET_NAMES.length];
        System.arraycopy(PRESET_NAMES, 0, names, 0, names.length);
        return names;
    }

    public String getPreset() {
        return preset;
    }

    public void setPreset(String name) {
        for (int i = 0; i < PRESET_NAMES.length; i++) {
            if (PRESET_NAMES[i].equals(name)) {
                System.arraycopy(PRESETS[i], 0, levels, 0, levels.length);
                preset = name;
                apply();
                return;
            }
        }
        throw new IllegalArgumentException("there is no preset " + name);
    }

    public int getScope() {
        return SCOPE_LIVE_ONLY;
    }

    public void setScope(int scope) throws MediaException {
        if (scope != SCOPE_LIVE_ONLY) {
            throw new MediaException("the phone does not record");
        }
    }

    public boolean isEnabled() {
        return enabled;
    }

    public void setEnabled(boolean enable) {
        enabled = enable;
        apply();
    }

    public boolean isEnforced() {
        return enforced;
    }

    public void setEnforced(boolean enforced) {
        this.enforced = enforced;
    }

    void apply() {
        int[] heard = enabled ? levels : PRESETS[0];
        Playback.setOutputEffects(muted ? 0 : percent, heard[0], heard[1], heard[2]);
    }

    /** The scale runs from 0 to 100, and is flat at 50. */
    private int setOnScale(int level, int band) {
        setBandLevel((Ranges.clamp(level, -1, 101) - 50) * MAX_LEVEL / 50, band);
        return level;
    }

    private int checkedBand(int band) {
        if (band < 0 || band >= levels.length) {
            throw new IllegalArgumentException("there is no band " + band);
        }
        return band;
    }
}
