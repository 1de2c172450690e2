package com.nokia.mid.ui.gestures;

import java.util.Vector;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Displayable;
import softkey.lcdui.Alarm;
import softkey.lcdui.Input;
import softkey.nokia.Pane;
import softkey.vm.Machine;

/** Turns the touches of one Canvas into gestures, for the zones in which each touch began. */
final class GestureRecogniser extends Pane {
    /** A finger may wander this far and still tap. */
    private static final int SLACK_PIXELS = 8;
    private static final int LONG_PRESS_MILLIS = 600;
    private static final int SHORTEST_REPEAT_MILLIS = 20;
    private static final int DOUBLE_TAP_MILLIS = 400;
    /** A finger flicks if it moved this recently, and this fast, as it left. */
    private static final int FLICK_MILLIS = 100;
    private static final int FLICK_PIXELS_A_SECOND = 200;

    final Vector zones = new Vector();
    GestureListener listener;

    private final Canvas canvas;
    private boolean down;
    private boolean dragging;
    private boolean heldLong;
    private int startX;
    private int startY;
    private int lastX;
    private int lastY;
    private long lastMoved;
    private int speedX;
    private int speedY;
    private long lastTap = -DOUBLE_TAP_MILLIS;

    private final Alarm hold = new Alarm() {
        public void run() {
            onHold();
        }
    };

    GestureRecogniser(Canvas canvas) {
        super(OBSERVERS);
        this.canvas = canvas;
    }

    public boolean isOver(Displayable screen) {
        return screen == canvas;
    }

    public boolean onPointer(Displayable screen, int type, int x, int y) {
        if (type == Input.POINTER_PRESS) {
            onPress(x, y);
        } else if (down && type == Input.POINTER_DRAG) {
            onDrag(x, y);
        } else if (down) {
            onRelease(x, y);
        }
        return false;
    }

    void onHold() {
        if (!canvas.isShown()) {
            return;
        }
        for (int i = 0; i < zones.size(); i++) {
            GestureInteractiveZone zone = (GestureInteractiveZone) zones.elementAt(i);
            if (wants(zone, GestureInteractiveZone.GESTURE_LONG_PRESS_REPEATED)) {
                hold.set(Math.max(zone.getLongPressTimeInterval(), SHORTEST_REPEAT_MILLIS));
            }
        }
        if (heldLong) {
            tell(GestureInteractiveZone.GESTURE_LONG_PRESS_REPEATED, 0, 0);
        } else {
            // Where nothing listens for a long press, it is still a tap.
            heldLong = tell(GestureInteractiveZone.GESTURE_LONG_PRESS, 0, 0) || hold.isSet();
        }
    }

    private void onPress(int x, int y) {
        if (isFarFromStart(x, y)) {
            lastTap = -DOUBLE_TAP_MILLIS;
        }
        down = true;
        dragging = false;
        heldLong = false;
        startX = x;
        startY = y;
        lastX = x;
        lastY = y;
        lastMoved = Machine.uptime();
        hold.set(LONG_PRESS_MILLIS);
        tell(GestureInteractiveZone.GESTURE_RECOGNITION_START, 0, 0);
    }

    private void onDrag(int x, int y) {
        dragging |= isFarFromStart(x, y);
        if (!dragging) {
            return;
        }
        hold.cancel();
        int distanceX = x - lastX;
        int distanceY = y - lastY;
        long now = Machine.uptime();
        long millis = Math.max(now - lastMoved, 1);
        speedX = (int) (distanceX * 1000L / millis);
        speedY = (int) (distanceY * 1000L / millis);
        lastMoved = now;
        tell(GestureInteractiveZone.GESTURE_DRAG, distanceX, distanceY);
        lastX = x;
        lastY = y;
    }

    private void onRelease(int x, int y) {
        down = false;
        hold.cancel();
        long now = Machine.uptime();
        if (dragging) {
            boolean fast = now - lastMoved <= FLICK_MILLIS
                    && Math.max(Math.abs(speedX), Math.abs(speedY)) >= FLICK_PIXELS_A_SECOND;
            if (!fast || !tell(GestureInteractiveZone.GESTURE_FLICK, speedX, speedY)) {
                tell(GestureInteractiveZone.GESTURE_DROP, x - lastX, y - lastY);
            }
        } else if (!heldLong) {
            boolean second = now - lastTap < DOUBLE_TAP_MILLIS;
            lastTap = second ? -DOUBLE_TAP_MILLIS : now;
            if (!second || !tell(GestureInteractiveZone.GESTURE_DOUBLE_TAP, 0, 0)) {
                tell(GestureInteractiveZone.GESTURE_TAP, 0, 0);
            }
        }
        tell(GestureInteractiveZone.GESTURE_RECOGNITION_END, 0, 0);
    }

    private boolean isFarFromStart(int x, int y) {
        return Math.max(Math.abs(x - startX), Math.abs(y - startY)) > SLACK_PIXELS;
    }

    private boolean wants(GestureInteractiveZone zone, int type) {
        return (zone.getGestures() & type) != 0 && zone.coversPoint(startX, startY);
    }

    /** Each step of a drag starts where the last one ended. Returns whether any zone wanted the gesture. */
    private boolean tell(int type, int motionX, int motionY) {
        boolean told = false;
        for (int i = 0; i < zones.size() && listener != null; i++) {
            GestureInteractiveZone zone = (GestureInteractiveZone) zones.elementAt(i);
            if (wants(zone, type)) {
                listener.gestureAction(canvas, zone, new Gesture(type, lastX, lastY, motionX, motionY));
                told = true;
            }
        }
        return told;
    }
}
