package com.nokia.mid.ui.frameanimator;

import softkey.lcdui.Alarm;
import softkey.util.Ranges;

public class FrameAnimator {
    public static final int FRAME_ANIMATOR_MAX_CONCURRENT = 5;
    public static final int FRAME_ANIMATOR_VERTICAL = 0;
    public static final int FRAME_ANIMATOR_HORIZONTAL = 1;
    public static final int FRAME_ANIMATOR_FREE_ANGLE = 2;
    public static final int FRAME_ANIMATOR_FRICTION_LOW = 0;
    public static final int FRAME_ANIMATOR_FRICTION_MEDIUM = 1;
    public static final int FRAME_ANIMATOR_FRICTION_HIGH = 2;

    private static final int MAX_COORDINATE = 65535;
    private static final int USUAL_FRAMES_A_SECOND = 25;
    private static final int USUAL_TOP_SPEED = 1500;
    /** By friction, in pixels a second that are lost each second. */
    private static final int[] DECELERATIONS = {500, 1000, 2000};

    private static int registeredCount;

    private FrameAnimatorListener listener;
    private int frameMillis;
    private int topSpeed;
    private double x;
    private double y;

    // The motion under way, which ends when its speed or its distance is used up.
    private double directionX;
    private double directionY;
    private double speed;
    private double deceleration;
    private double distanceLeft;

    private final Alarm nextFrame = new Alarm() {
        public void run() {
            advance();
        }
    };

    public FrameAnimator() {
    }

    public static int getNumRegisteredFrameAnimators() {
        return registeredCount;
    }

    /** The two limits are percentages of the usual ones. */
    public boolean register(int startX, int startY, short maxFps, short maxPps, FrameAnimatorListener newListener) {
        if (listener != null) {
            throw new IllegalStateException("the animator is already registered");
        }
        if (newListener == null) {
            throw new NullPointerException("listener");
        }
        checkPoint(startX, startY);
        if (registeredCount == FRAME_ANIMATOR_MAX_CONCURRENT) {
            return false;
        }
        registeredCount++;
        listener = newListener;
        frameMillis = 100 * 1000 / USUAL_FRAMES_A_SECOND / percentage(maxFps);
        topSpeed = USUAL_TOP_SPEED * percentage(maxPps) / 100;
        x = startX;
        y = startY;
        return true;
    }

    public void unregister() {
        stop();
        listener = null;
        registeredCount--;
    }

    public boolean isRegistered() {
        return listener != null;
    }

    public void drag(int toX, int toY) {
        checkRegistered();
        checkPoint(toX, toY);
        double distance = Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
        move(Math.atan2(toY - y, toX - x), Double.MAX_VALUE, 0, distance);
    }

    public void kineticScroll(int startSpeed, int direction, int friction, float angle) {
        limitedKineticScroll(startSpeed, direction, friction, angle, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    /** The Javadoc does not explain the limits. They are taken as the furthest that it may go each way. */
    public void limitedKineticScroll(int startSpeed, int direction, int friction, float angle, int limitUp,
            int limitDown) {
        checkRegistered();
        if (direction < FRAME_ANIMATOR_VERTICAL || direction > FRAME_ANIMATOR_FREE_ANGLE || friction < 0
                || friction >= DECELERATIONS.length) {
            throw new IllegalArgumentException("direction " + direction + " with friction " + friction);
        }
        double forward = direction == FRAME_ANIMATOR_FREE_ANGLE ? angle
                : direction == FRAME_ANIMATOR_VERTICAL ? Math.PI / 2 : 0;
        move(startSpeed < 0 ? forward + Math.PI : forward, Math.min(Math.abs((double) startSpeed), topSpeed),
                DECELERATIONS[friction], Math.abs((double) (startSpeed < 0 ? limitUp : limitDown)));
    }

    public void stop() {
        checkRegistered();
        nextFrame.cancel();
    }

    final void advance() {
        double seconds = frameMillis / 1000.0;
        double step = Math.min(speed * seconds, distanceLeft);
        distanceLeft -= step;
        speed -= deceleration * seconds;
        boolean last = speed <= 0 || distanceLeft <= 0;
        int fromX = rounded(x);
        int fromY = rounded(y);
        x += directionX * step;
        y += directionY * step;
        if (!last) {
            nextFrame.set(frameMillis);
        }
        FrameAnimatorListener told = listener;
        if (told != null) {
            told.animate(this, rounded(x), rounded(y), (short) rounded(step), (short) (rounded(x) - fromX),
                    (short) (rounded(y) - fromY), last);
        }
    }

    private void move(double angle, double startSpeed, double slowing, double distance) {
        directionX = Math.cos(angle);
        directionY = Math.sin(angle);
        speed = startSpeed;
        deceleration = slowing;
        distanceLeft = distance;
        if (!nextFrame.isSet()) {
            nextFrame.set(frameMillis);
        }
    }

    private void checkRegistered() {
        if (listener == null) {
            throw new IllegalStateException("the animator is not registered");
        }
    }

    private static void checkPoint(int x, int y) {
        if (Math.max(x, y) > MAX_COORDINATE || Math.min(x, y) < -MAX_COORDINATE) {
            throw new IllegalArgumentException("the point " + x + "," + y + " is too far out");
        }
    }

    private static int percentage(int wanted) {
        return wanted == 0 ? 100 : Ranges.clamp(wanted, 1, 200);
    }

    private static int rounded(double value) {
        return (int) Math.floor(value + 0.5);
    }
}
