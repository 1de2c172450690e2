package javax.microedition.amms.control.imageeffect;

import javax.microedition.amms.control.EffectControl;

public interface ImageTonalityControl extends EffectControl {
    int AUTO = -1000;
    int NEXT = -1001;
    int PREVIOUS = -1002;

    int getBrightness();

    int getBrightnessLevels();

    int getContrast();

    int getContrastLevels();

    int getGamma();

    int getGammaLevels();

    int setBrightness(int level);

    int setContrast(int level);

    int setGamma(int level);
}
