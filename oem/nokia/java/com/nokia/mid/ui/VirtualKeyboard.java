package com.nokia.mid.ui;

import softkey.lcdui.Phone;

/** The phone has real keys, so a keyboard that is launched takes no room on the screen. */
public class VirtualKeyboard {
    public static final int CUSTOM_KEYBOARD = 1;
    public static final int SYSTEM_KEYBOARD = 2;
    public static final int VKB_TYPE_ITUT = 1;
    public static final int VKB_TYPE_GAME = 3;
    public static final int VKB_MODE_DEFAULT = 0;
    public static final int VKB_MODE_NUMERIC = 1;
    public static final int VKB_MODE_ALPHA_LOWER_CASE = 2;
    public static final int VKB_MODE_ALPHA_UPPER_CASE = 3;
    public static final int VKB_MODE_ALPHA_UPPER_CASE_LOCKED = 4;

    private static final CustomKeyboard KEYBOARD = new CustomKeyboard();

    private VirtualKeyboard() {
    }

    public static CustomKeyboardControl getCustomKeyboardControl() {
        return KEYBOARD;
    }

    /** There is no such command to hide. */
    public static void hideOpenKeypadCommand(boolean hide) {
    }

    /** The keyboard never changes a screen's size. */
    public static void suppressSizeChanged(boolean suppress) {
    }

    public static boolean isVisible() {
        return KEYBOARD.visible;
    }

    public static int getXPosition() {
        return 0;
    }

    public static int getYPosition() {
        return Phone.height();
    }

    public static int getWidth() {
        return Phone.width();
    }

    public static int getHeight() {
        return 0;
    }

    public static void setVisibilityListener(KeyboardVisibilityListener listener) {
        KEYBOARD.listener = listener;
    }
}
