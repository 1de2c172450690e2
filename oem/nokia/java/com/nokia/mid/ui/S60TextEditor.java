package com.nokia.mid.ui;

public interface S60TextEditor {
    void setIndicatorLocation(int x, int y);

    void setDefaultIndicators();

    void setIndicatorVisibility(boolean visible);

    int[] getIndicatorSize();

    void setDisabledTouchInputModes(int touchInputModes);

    int getDisabledTouchInputModes();

    void setPreferredTouchMode(int touchInputModes);

    int getPreferredTouchMode();

    void setCaretXY(int x, int y);

    void setTouchEnabled(boolean enabled);

    boolean isTouchEnabled();
}
