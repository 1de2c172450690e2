package javax.microedition.amms.control.imageeffect;

import javax.microedition.amms.control.EffectControl;

public interface ImageTransformControl extends EffectControl {
    int getSourceHeight();

    int getSourceWidth();

    void setSourceRect(int x, int y, int width, int height);

    void setTargetSize(int width, int height, int rotation);
}
