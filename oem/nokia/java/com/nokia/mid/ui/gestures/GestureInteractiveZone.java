package com.nokia.mid.ui.gestures;

public class GestureInteractiveZone {
    public static final int GESTURE_TAP = 0x1;
    public static final int GESTURE_LONG_PRESS = 0x2;
    public static final int GESTURE_DRAG = 0x4;
    public static final int GESTURE_DROP = 0x8;
    public static final int GESTURE_FLICK = 0x10;
    public static final int GESTURE_LONG_PRESS_REPEATED = 0x20;
    public static final int GESTURE_PINCH = 0x40;
    public static final int GESTURE_DOUBLE_TAP = 0x80;
    public static final int GESTURE_RECOGNITION_START = 0x4000;
    public static final int GESTURE_RECOGNITION_END = 0x8000;
    public static final int GESTURE_ALL = 0xC0FF;

    /** One finger cannot pinch. */
    private static final int SUPPORTED = GESTURE_ALL & ~GESTURE_PINCH;
    private static final int USUAL_INTERVAL_MILLIS = 600;

    private int gestures;
    private int interval;
    private int x;
    private int y;
    /** Zero for a zone that covers its container. */
    private int width;
    private int height;

    public GestureInteractiveZone(int gestures) {
        this(gestures, USUAL_INTERVAL_MILLIS);
    }

    public GestureInteractiveZone(int gestures, int timeInterval) {
        if ((gestures & GESTURE_ALL) == 0 || timeInterval < 0) {
            throw new IllegalArgumentException("gestures " + gestures + " at intervals of " + timeInterval + " ms");
        }
        this.gestures = gestures & SUPPORTED;
        interval = timeInterval;
    }

    public static boolean isSupported(int gestureEventIdentity) {
        return gestureEventIdentity != 0 && (gestureEventIdentity & ~SUPPORTED) == 0;
    }

    public void setRectangle(int x, int y, int width, int height) {
        if (width <= 0 || height <= 0) {
            throw new IllegalArgumentException("a zone of " + width + "x" + height);
        }
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    public int getLongPressTimeInterval() {
        return interval;
    }

    public void setLongPressTimeInterval(int timeInterval) {
        if (timeInterval < 0) {
            throw new IllegalArgumentException("an interval of " + timeInterval + " ms");
        }
        interval = timeInterval;
    }

    public int getGestures() {
        return gestures;
    }

    public void setGestures(int gestures) {
        this.gestures = gestures & SUPPORTED;
    }

    public int getX() {
        return x;
    }

    public int getY() {
        return y;
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    final boolean coversPoint(int pointX, int pointY) {
        return width == 0 || pointX >= x && pointY >= y && pointX - x < width && pointY - y < height;
    }
}
