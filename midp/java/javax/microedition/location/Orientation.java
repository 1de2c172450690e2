package javax.microedition.location;

public class Orientation {
    private final float compassAzimuth;
    private final boolean orientationMagnetic;
    private final float pitch;
    private final float roll;

    public Orientation(float azimuth, boolean isMagnetic, float pitch, float roll) {
        compassAzimuth = azimuth;
        orientationMagnetic = isMagnetic;
        this.pitch = pitch;
        this.roll = roll;
    }

    public static Orientation getOrientation() throws LocationException {
        throw new LocationException("the phone has no compass");
    }

    public float getCompassAzimuth() {
        return compassAzimuth;
    }

    public boolean isOrientationMagnetic() {
        return orientationMagnetic;
    }

    public float getPitch() {
        return pitch;
    }

    public float getRoll() {
        return roll;
    }
}
