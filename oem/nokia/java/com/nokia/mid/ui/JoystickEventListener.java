package com.nokia.mid.ui;

public interface JoystickEventListener {
    void joystickEvent(int x, int y);
}
