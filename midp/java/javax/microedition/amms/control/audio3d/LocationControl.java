package javax.microedition.amms.control.audio3d;

import javax.microedition.media.Control;

public interface LocationControl extends Control {
    int[] getCartesian();

    void setCartesian(int x, int y, int z);

    void setSpherical(int azimuth, int elevation, int radius);
}
