package javax.microedition.amms.control.imageeffect;

import javax.microedition.amms.control.EffectControl;

public interface WhiteBalanceControl extends EffectControl {
    int AUTO = -1000;
    int NEXT = -1001;
    int PREVIOUS = -1002;
    int UNKNOWN = -1004;

    int getColorTemp();

    int getMaxColorTemp();

    int getMinColorTemp();

    int getNumberOfSteps();

    int setColorTemp(int temp);
}
