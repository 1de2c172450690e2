package javax.microedition.amms.control;

import javax.microedition.media.Control;

public interface EffectOrderControl extends Control {
    int getEffectOrder(EffectControl effect);

    EffectControl[] getEffectOrders();

    int setEffectOrder(EffectControl effect, int order);
}
