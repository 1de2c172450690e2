package com.nokia.mid.ui.multipointtouch;

import java.util.Vector;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Displayable;
import softkey.lcdui.Input;
import softkey.nokia.Pane;
import softkey.nokia.Panes;

/** The screen feels one finger, which is pointer 0. */
public class MultipointTouch {
    public static final int POINTER_PRESSED = 1;
    public static final int POINTER_RELEASED = 2;
    public static final int POINTER_DRAGGED = 3;

    private static final MultipointTouch INSTANCE = new MultipointTouch();

    private final Vector listeners = new Vector();
    private int state = POINTER_RELEASED;
    private int x;
    private int y;

    private final Pane observer = new Pane(Pane.OBSERVERS) {
        public boolean isOver(Displayable screen) {
            return screen instanceof Canvas;
        }

        public boolean onPointer(Displayable screen, int type, int pointerX, int pointerY) {
            move(type, pointerX, pointerY);
            return false;
        }
    };

    private MultipointTouch() {
    }

    public static MultipointTouch getInstance() {
        return INSTANCE;
    }

    public static int getMaxPointers() {
        return 1;
    }

    public static int getState(int pointerId) {
        return pointerId == 0 ? INSTANCE.state : POINTER_RELEASED;
    }

    public static int getX(int pointerId) {
        return pointerId == 0 ? INSTANCE.x : 0;
    }

    public static int getY(int pointerId) {
        return pointerId == 0 ? INSTANCE.y : 0;
    }

    public void addMultipointTouchListener(MultipointTouchListener listener) {
        if (listener != null && !listeners.contains(listener)) {
            listeners.addElement(listener);
            Panes.add(observer);
        }
    }

    public void removeMultipointTouchListener(MultipointTouchListener listener) {
        listeners.removeElement(listener);
    }

    void move(int type, int newX, int newY) {
        state = type == Input.POINTER_PRESS ? POINTER_PRESSED
                : type == Input.POINTER_DRAG ? POINTER_DRAGGED : POINTER_RELEASED;
        x = newX;
        y = newY;
        for (int i = 0; i < listeners.size(); i++) {
            ((MultipointTouchListener) listeners.elementAt(i)).pointersChanged(new int[] {0});
        }
    }
}
