package javax.microedition.amms.control.audio3d;

import javax.microedition.media.Control;

public interface OrientationControl extends Control {
    int[] getOrientationVectors();

    void setOrientation(int[] frontVector, int[] aboveVector);

    void setOrientation(int heading, int pitch, int roll);
}
