package javax.microedition.amms.control;

import javax.microedition.media.Control;

public interface PriorityControl extends Control {
    int getPriority();

    void setPriority(int level);
}
