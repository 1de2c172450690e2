package softkey.sensor;

import javax.microedition.sensor.ChannelInfo;
import javax.microedition.sensor.MeasurementRange;
import javax.microedition.sensor.Unit;
import softkey.lcdui.HeldKeys;
import softkey.lcdui.Input;

/** The phone lies face up, with x to its right and y to its top. An arrow key lowers that edge. */
final class Axis implements ChannelInfo {
    private static final double GRAVITY = 9.81;
    private static final double SINE_OF_TILT = 0.5;
    /** Whole numbers are in hundredths, which puts 1 g near the 1000 that games expect. */
    private static final int INT_SCALE = -2;
    private static final int INT_STEPS = 100;

    private final char letter;
    private final int dataType;

    Axis(char letter, int dataType) {
        this.letter = letter;
        this.dataType = dataType;
    }

    /** In the channel's own scale. At rest, an accelerometer reports a push upwards. */
    double read() {
        double x = lift(Input.LEFT, Input.RIGHT);
        double y = lift(Input.DOWN, Input.UP);
        return oneGravity() * (letter == 'x' ? x : letter == 'y' ? y : Math.sqrt(1 - x * x - y * y));
    }

    public float getAccuracy() {
        return 0;
    }

    public int getDataType() {
        return dataType;
    }

    public MeasurementRange[] getMeasurementRanges() {
        double resolution = dataType == TYPE_INT ? 1 : 1.0 / INT_STEPS;
        return new MeasurementRange[] {new MeasurementRange(-2 * oneGravity(), 2 * oneGravity(), resolution)};
    }

    public String getName() {
        return "axis_" + letter;
    }

    public int getScale() {
        return dataType == TYPE_INT ? INT_SCALE : 0;
    }

    public Unit getUnit() {
        return Unit.getUnit("m/s^2");
    }

    private double oneGravity() {
        return dataType == TYPE_INT ? GRAVITY * INT_STEPS : GRAVITY;
    }

    private static double lift(int raisingKey, int loweringKey) {
        return (HeldKeys.contains(raisingKey) ? SINE_OF_TILT : 0) - (HeldKeys.contains(loweringKey) ? SINE_OF_TILT : 0);
    }
}
