package javax.microedition.amms.control.camera;

import javax.microedition.media.Control;

public interface ZoomControl extends Control {
    int NEXT = -1001;
    int PREVIOUS = -1002;
    int UNKNOWN = -1004;

    int getDigitalZoom();

    int getDigitalZoomLevels();

    int getMaxDigitalZoom();

    int getMaxOpticalZoom();

    int getMinFocalLength();

    int getOpticalZoom();

    int getOpticalZoomLevels();

    int setDigitalZoom(int level);

    int setOpticalZoom(int level);
}
