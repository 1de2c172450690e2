package com.nokia.mid.sound;

public interface SoundListener {
    void soundStateChanged(Sound sound, int event);
}
