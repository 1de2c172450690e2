package javax.microedition.location;

public class Coordinates {
    public static final int DD_MM_SS = 1;
    public static final int DD_MM = 2;

    private double latitude;
    private double longitude;
    private float altitude;

    public Coordinates(double latitude, double longitude, float altitude) {
        this.latitude = checkedLatitude(latitude);
        this.longitude = checkedLongitude(longitude);
        this.altitude = altitude;
    }

    public static String convert(double coordinate, int outputType) {
        if (outputType != DD_MM_SS && outputType != DD_MM) {
            throw new IllegalArgumentException("output type " + outputType);
        }
        return CoordinateText.format(checkedLongitude(coordinate), outputType == DD_MM_SS);
    }

    public static double convert(String coordinate) {
        return checkedLongitude(CoordinateText.parse(coordinate));
    }

    public double getLatitude() {
        return latitude;
    }

    public void setLatitude(double latitude) {
        this.latitude = checkedLatitude(latitude);
    }

    public double getLongitude() {
        return longitude;
    }

    public void setLongitude(double longitude) {
        this.longitude = checkedLongitude(longitude);
    }

    public float getAltitude() {
        return altitude;
    }

    public void setAltitude(float altitude) {
        this.altitude = altitude;
    }

    public float distance(Coordinates to) {
        return (float) new Geodesic(latitude, to.latitude, to.longitude - longitude).metres;
    }

    public float azimuthTo(Coordinates to) {
        if (Math.abs(latitude) == 90) {
            return latitude > 0 && to.latitude != latitude ? 180 : 0;
        }
        return (float) (new Geodesic(latitude, to.latitude, to.longitude - longitude).azimuth + 360) % 360;
    }

    static double checkedLatitude(double degrees) {
        if (!(degrees >= -90 && degrees <= 90)) {
            throw new IllegalArgumentException("latitude " + degrees);
        }
        return degrees;
    }

    static double checkedLongitude(double degrees) {
        if (!(degrees >= -180 && degrees < 180)) {
            throw new IllegalArgumentException("longitude " + degrees);
        }
        return degrees;
    }
}
