package javax.microedition.amms.control.audioeffect;

import javax.microedition.amms.control.EffectControl;

public interface ChorusControl extends EffectControl {
    int getAverageDelay();

    int getMaxAverageDelay();

    int getMaxModulationDepth();

    int getMaxModulationRate();

    int getMinModulationRate();

    int getModulationDepth();

    int getModulationRate();

    int getWetLevel();

    void setAverageDelay(int delay);

    void setModulationDepth(int percentage);

    void setModulationRate(int rate);

    int setWetLevel(int level);
}
