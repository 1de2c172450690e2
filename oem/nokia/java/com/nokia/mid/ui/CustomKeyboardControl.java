package com.nokia.mid.ui;

public interface CustomKeyboardControl {
    int KEYBOARD_LANDSCAPE = 1;
    int KEYBOARD_LANDSCAPE_180 = 4;
    int KEYBOARD_PORTRAIT = 2;
    int KEYBOARD_PORTRAIT_180 = 8;

    void launch(int type, int mode);

    void launch(int type);

    void launch();

    void dismiss();

    void setKeyboardType(int type);

    void setKeyboardMode(int mode);

    int getKeyboardMode();

    int getKeyboardType();

    int getSupportedOrientations(int vkbType);
}
