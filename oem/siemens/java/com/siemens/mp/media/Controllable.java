package com.siemens.mp.media;

public interface Controllable {
    Control getControl(String controlType);

    Control[] getControls();
}
