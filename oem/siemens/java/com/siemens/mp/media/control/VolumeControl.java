package com.siemens.mp.media.control;

import com.siemens.mp.media.Control;

public interface VolumeControl extends Control {
    int getLevel();

    boolean isMuted();

    int setLevel(int level);

    void setMute(boolean mute);
}
