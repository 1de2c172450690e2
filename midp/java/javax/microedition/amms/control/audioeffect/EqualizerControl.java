package javax.microedition.amms.control.audioeffect;

import javax.microedition.amms.control.EffectControl;

public interface EqualizerControl extends EffectControl {
    int UNDEFINED = -1004;

    int getBand(int frequency);

    int getBandLevel(int band);

    int getBass();

    int getCenterFreq(int band);

    int getMaxBandLevel();

    int getMinBandLevel();

    int getNumberOfBands();

    int getTreble();

    void setBandLevel(int level, int band);

    int setBass(int level);

    int setTreble(int level);
}
