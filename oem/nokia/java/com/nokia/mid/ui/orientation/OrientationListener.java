package com.nokia.mid.ui.orientation;

public interface OrientationListener {
    void displayOrientationChanged(int newDisplayOrientation);
}
