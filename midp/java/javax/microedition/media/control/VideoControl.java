package javax.microedition.media.control;

import javax.microedition.media.MediaException;

public interface VideoControl extends GUIControl {
    int USE_DIRECT_VIDEO = 1;

    int getDisplayHeight();

    int getDisplayWidth();

    int getDisplayX();

    int getDisplayY();

    byte[] getSnapshot(String imageType) throws MediaException;

    int getSourceHeight();

    int getSourceWidth();

    Object initDisplayMode(int mode, Object argument);

    void setDisplayFullScreen(boolean fullScreen) throws MediaException;

    void setDisplayLocation(int x, int y);

    void setDisplaySize(int width, int height) throws MediaException;

    void setVisible(boolean visible);
}
