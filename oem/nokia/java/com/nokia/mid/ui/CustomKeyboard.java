package com.nokia.mid.ui;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;
import softkey.lcdui.EventThread;
import softkey.nokia.Lcdui;

final class CustomKeyboard implements CustomKeyboardControl {
    boolean visible;
    KeyboardVisibilityListener listener;
    private int type = VirtualKeyboard.VKB_TYPE_ITUT;
    private int mode = VirtualKeyboard.VKB_MODE_DEFAULT;

    public void launch() {
        launch(VirtualKeyboard.VKB_TYPE_ITUT);
    }

    public void launch(int newType) {
        launch(newType, VirtualKeyboard.VKB_MODE_DEFAULT);
    }

    public void launch(int newType, int newMode) {
        checkType(newType);
        checkMode(newMode);
        Displayable current = Lcdui.INSTANCE.current();
        if (!(current instanceof Canvas) && !(current instanceof Form)) {
            throw new IllegalStateException("the current screen takes no keys");
        }
        type = newType;
        mode = newMode;
        setVisible(true);
    }

    public void dismiss() {
        setVisible(false);
    }

    public void setKeyboardType(int newType) {
        checkType(newType);
        type = visible ? newType : type;
    }

    public void setKeyboardMode(int newMode) {
        checkMode(newMode);
        mode = visible ? newMode : mode;
    }

    public int getKeyboardType() {
        return type;
    }

    public int getKeyboardMode() {
        return mode;
    }

    public int getSupportedOrientations(int keyboardType) {
        checkType(keyboardType);
        return KEYBOARD_LANDSCAPE | KEYBOARD_PORTRAIT;
    }

    private void setVisible(final boolean shown) {
        final KeyboardVisibilityListener told = visible == shown ? null : listener;
        visible = shown;
        if (told == null) {
            return;
        }
        EventThread.post(new Runnable() {
            public void run() {
                if (shown) {
                    told.showNotify(VirtualKeyboard.CUSTOM_KEYBOARD);
                } else {
                    told.hideNotify(VirtualKeyboard.CUSTOM_KEYBOARD);
                }
            }
        });
    }

    private static void checkType(int type) {
        if (type != VirtualKeyboard.VKB_TYPE_ITUT && type != VirtualKeyboard.VKB_TYPE_GAME) {
            throw new IllegalArgumentException("keyboard type " + type);
        }
    }

    private static void checkMode(int mode) {
        if (mode < VirtualKeyboard.VKB_MODE_DEFAULT || mode > VirtualKeyboard.VKB_MODE_ALPHA_UPPER_CASE_LOCKED) {
            throw new IllegalArgumentException("keyboard mode " + mode);
        }
    }
}
