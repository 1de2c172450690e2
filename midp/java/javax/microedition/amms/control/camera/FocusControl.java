package javax.microedition.amms.control.camera;

import javax.microedition.media.Control;
import javax.microedition.media.MediaException;

public interface FocusControl extends Control {
    int AUTO = -1000;
    int AUTO_LOCK = -1005;
    int NEXT = -1001;
    int PREVIOUS = -1002;
    int UNKNOWN = -1004;

    int getFocus();

    int getFocusSteps();

    boolean getMacro();

    int getMinFocus();

    boolean isAutoFocusSupported();

    boolean isMacroSupported();

    boolean isManualFocusSupported();

    int setFocus(int distance) throws MediaException;

    void setMacro(boolean enable) throws MediaException;
}
