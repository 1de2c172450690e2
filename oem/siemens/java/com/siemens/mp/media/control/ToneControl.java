package com.siemens.mp.media.control;

import com.siemens.mp.media.Control;

public interface ToneControl extends Control {
    byte BLOCK_END = -6;
    byte BLOCK_START = -5;
    byte C4 = 60;
    byte PLAY_BLOCK = -7;
    byte REPEAT = -9;
    byte RESOLUTION = -4;
    byte SET_VOLUME = -8;
    byte SILENCE = -1;
    byte TEMPO = -3;
    byte VERSION = -2;

    void setSequence(byte[] sequence);
}
