package com.nokia.mid.ui.gestures;

final class Gesture implements GestureEvent {
    private static final int MOVES = GestureInteractiveZone.GESTURE_DRAG | GestureInteractiveZone.GESTURE_DROP;
    private static final int FLICK = GestureInteractiveZone.GESTURE_FLICK;

    private final int type;
    private final int startX;
    private final int startY;
    /** The distance of a drag or a drop, or the pixels a second of a flick. */
    private final int motionX;
    private final int motionY;

    Gesture(int type, int startX, int startY, int motionX, int motionY) {
        this.type = type;
        this.startX = startX;
        this.startY = startY;
        this.motionX = motionX;
        this.motionY = motionY;
    }

    public int getType() {
        return type;
    }

    public int getStartX() {
        return startX;
    }

    public int getStartY() {
        return startY;
    }

    public int getDragDistanceX() {
        require(MOVES);
        return motionX;
    }

    public int getDragDistanceY() {
        require(MOVES);
        return motionY;
    }

    public float getFlickDirection() {
        require(FLICK);
        return (float) Math.atan2(motionY, motionX);
    }

    public int getFlickSpeed() {
        require(FLICK);
        return (int) Math.sqrt((double) motionX * motionX + (double) motionY * motionY);
    }

    public int getFlickSpeedX() {
        require(FLICK);
        return motionX;
    }

    public int getFlickSpeedY() {
        require(FLICK);
        return motionY;
    }

    public int getPinchDistanceStarting() {
        throw lacking();
    }

    public int getPinchDistanceCurrent() {
        throw lacking();
    }

    public int getPinchDistanceChange() {
        throw lacking();
    }

    public int getPinchCenterX() {
        throw lacking();
    }

    public int getPinchCenterY() {
        throw lacking();
    }

    public int getPinchCenterChangeX() {
        throw lacking();
    }

    public int getPinchCenterChangeY() {
        throw lacking();
    }

    private void require(int types) {
        if ((type & types) == 0) {
            throw lacking();
        }
    }

    private IllegalStateException lacking() {
        return new IllegalStateException("a gesture of type " + type + " has no such value");
    }
}
