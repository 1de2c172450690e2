package javax.microedition.amms.control.tuner;

import javax.microedition.media.Control;
import javax.microedition.media.MediaException;

public interface TunerControl extends Control {
    int AUTO = 3;
    String MODULATION_AM = "am";
    String MODULATION_FM = "fm";
    int MONO = 1;
    int STEREO = 2;

    int getFrequency();

    int getMaxFreq(String modulation);

    int getMinFreq(String modulation);

    String getModulation();

    int getNumberOfPresets();

    int getPresetFrequency(int preset);

    String getPresetModulation(int preset);

    String getPresetName(int preset);

    int getPresetStereoMode(int preset) throws MediaException;

    int getSignalStrength() throws MediaException;

    boolean getSquelch();

    int getStereoMode();

    int seek(int startFreq, String modulation, boolean upwards) throws MediaException;

    int setFrequency(int freq, String modulation);

    void setPreset(int preset);

    void setPreset(int preset, int freq, String mod, int stereoMode);

    void setPresetName(int preset, String name);

    void setSquelch(boolean squelch) throws MediaException;

    void setStereoMode(int mode);

    void usePreset(int preset);
}
