package javax.microedition.amms.control.audio3d;

import javax.microedition.media.Control;

public interface DistanceAttenuationControl extends Control {
    int getMaxDistance();

    int getMinDistance();

    boolean getMuteAfterMax();

    int getRolloffFactor();

    void setParameters(int minDistance, int maxDistance, boolean muteAfterMax, int rolloffFactor);
}
