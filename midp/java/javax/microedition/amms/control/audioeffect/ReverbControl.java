package javax.microedition.amms.control.audioeffect;

import javax.microedition.amms.control.EffectControl;
import javax.microedition.media.MediaException;

public interface ReverbControl extends EffectControl {
    int getReverbLevel();

    int getReverbTime() throws MediaException;

    int setReverbLevel(int level);

    void setReverbTime(int time) throws MediaException;
}
