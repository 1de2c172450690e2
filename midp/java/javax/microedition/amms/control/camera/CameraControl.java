package javax.microedition.amms.control.camera;

import javax.microedition.media.Control;
import javax.microedition.media.MediaException;

public interface CameraControl extends Control {
    int ROTATE_LEFT = 2;
    int ROTATE_NONE = 1;
    int ROTATE_RIGHT = 3;
    int UNKNOWN = -1004;

    void enableShutterFeedback(boolean enable) throws MediaException;

    int getCameraRotation();

    String getExposureMode();

    int getStillResolution();

    String[] getSupportedExposureModes();

    int[] getSupportedStillResolutions();

    int[] getSupportedVideoResolutions();

    int getVideoResolution();

    boolean isShutterFeedbackEnabled();

    void setExposureMode(String mode);

    void setStillResolution(int index);

    void setVideoResolution(int index);
}
