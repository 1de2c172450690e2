package javax.microedition.amms.control.audioeffect;

import javax.microedition.amms.control.EffectControl;

public interface AudioVirtualizerControl extends EffectControl {
}
