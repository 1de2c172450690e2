package javax.microedition.location;

public class QualifiedCoordinates extends Coordinates {
    private float horizontalAccuracy;
    private float verticalAccuracy;

    public QualifiedCoordinates(double latitude, double longitude, float altitude, float horizontalAccuracy,
            float verticalAccuracy) {
        super(latitude, longitude, altitude);
        this.horizontalAccuracy = checkedAccuracy(horizontalAccuracy);
        this.verticalAccuracy = checkedAccuracy(verticalAccuracy);
    }

    public float getHorizontalAccuracy() {
        return horizontalAccuracy;
    }

    public void setHorizontalAccuracy(float horizontalAccuracy) {
        this.horizontalAccuracy = checkedAccuracy(horizontalAccuracy);
    }

    public float getVerticalAccuracy() {
        return verticalAccuracy;
    }

    public void setVerticalAccuracy(float verticalAccuracy) {
        this.verticalAccuracy = checkedAccuracy(verticalAccuracy);
    }

    private static float checkedAccuracy(float metres) {
        if (metres < 0) {
            throw new IllegalArgumentException("an accuracy of " + metres + " m");
        }
        return metres;
    }
}
