package javax.microedition.amms.control.audio3d;

import javax.microedition.media.Control;

public interface DopplerControl extends Control {
    int[] getVelocityCartesian();

    boolean isEnabled();

    void setEnabled(boolean dopplerEnabled);

    void setVelocityCartesian(int x, int y, int z);

    void setVelocitySpherical(int azimuth, int elevation, int radius);
}
