package javax.microedition.amms.control.imageeffect;

import javax.microedition.amms.control.EffectControl;

public interface OverlayControl extends EffectControl {
    void clear();

    Object getImage(int order);

    int insertImage(Object image, int x, int y, int order);

    int insertImage(Object image, int x, int y, int order, int transparentColor);

    int numberOfImages();

    void removeImage(Object image);
}
