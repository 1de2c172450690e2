package javax.microedition.amms.control;

import javax.microedition.media.Control;

public interface PanControl extends Control {
    int getPan();

    int setPan(int pan);
}
