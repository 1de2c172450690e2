package javax.microedition.lcdui;

import softkey.lcdui.HeldKeys;
import softkey.lcdui.Input;

/** Sends input to the soft keys or the front screen. What follows a press goes only to the screen that got it. */
final class InputRouter {
    private final Displayable[] keyTargets = new Displayable[Input.CLEAR + 1];
    private Displayable pointerTarget;
    private boolean pointerOnBar;

    void route(Displayable front, int type, int value, int y) {
        if (type == Input.KEY_DOWN || type == Input.KEY_UP) {
            HeldKeys.set(value, type == Input.KEY_DOWN);
        }
        if (front == null) {
            return;
        }
        if (type == Input.CHARACTER) {
            front.onCharacter((char) value);
        } else if (type <= Input.KEY_REPEAT) {
            routeKey(front, type, value);
        } else {
            routePointer(front, type, value, y);
        }
    }

    private void routeKey(Displayable front, int type, int key) {
        if (type == Input.KEY_DOWN) {
            keyTargets[key] = null;
            if ((key == Input.SOFT1 || key == Input.SOFT2) && new SoftKeys(front).press(key == Input.SOFT1)) {
                return;
            }
            keyTargets[key] = front;
        }
        if (front != null && keyTargets[key] == front) {
            front.onKey(type, key);
        }
    }

    private void routePointer(Displayable front, int type, int x, int y) {
        boolean onBar = y >= front.areaBottom() && front.hasSoftKeyBar();
        if (type == Input.POINTER_PRESS) {
            pointerTarget = front;
            pointerOnBar = onBar;
        }
        if (pointerTarget != front) {
            return;
        }
        if (!pointerOnBar) {
            front.onPointer(type, x, y);
        } else if (type == Input.POINTER_RELEASE && onBar) {
            int key = x < Window.WIDTH / 2 ? Input.SOFT1 : Input.SOFT2;
            routeKey(front, Input.KEY_DOWN, key);
            routeKey(Window.front, Input.KEY_UP, key);
        }
    }
}
