package javax.microedition.amms.control.imageeffect;

import javax.microedition.amms.control.EffectControl;

public interface ImageEffectControl extends EffectControl {
}
