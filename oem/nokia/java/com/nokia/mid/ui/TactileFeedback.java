package com.nokia.mid.ui;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.CustomItem;

/** As on a handset whose screen cannot click: the arguments are checked, and nothing is felt. */
public class TactileFeedback {
    public static final int FEEDBACK_STYLE_BASIC = 1;
    public static final int FEEDBACK_STYLE_SENSITIVE = 2;

    public TactileFeedback() {
    }

    public boolean isTouchFeedbackSupported() {
        return false;
    }

    public void directFeedback(int style) {
        checkStyle(style);
    }

    public void registerFeedbackArea(Object uiObject, int id, int x, int y, int width, int height, int style) {
        checkComponent(uiObject);
        checkStyle(style);
    }

    public void unregisterFeedbackArea(Object uiObject, int id) {
        checkComponent(uiObject);
    }

    public void removeFeedbackForComponent(Object uiObject) {
        checkComponent(uiObject);
    }

    public void moveFeedbackAreaToFirstPriority(Object uiObject, int id) {
        checkComponent(uiObject);
    }

    private static void checkStyle(int style) {
        if (style != FEEDBACK_STYLE_BASIC && style != FEEDBACK_STYLE_SENSITIVE) {
            throw new IllegalArgumentException("feedback style " + style);
        }
    }

    private static void checkComponent(Object uiObject) {
        if (!(uiObject instanceof Canvas) && !(uiObject instanceof CustomItem)) {
            throw new IllegalArgumentException("only a Canvas or a CustomItem gives feedback");
        }
    }
}
