package javax.microedition.amms.control.camera;

import javax.microedition.media.Control;

public interface FlashControl extends Control {
    int AUTO = 2;
    int AUTO_WITH_REDEYEREDUCE = 3;
    int FILLIN = 6;
    int FORCE = 4;
    int FORCE_WITH_REDEYEREDUCE = 5;
    int OFF = 1;

    int getMode();

    int[] getSupportedModes();

    boolean isFlashReady();

    void setMode(int mode);
}
