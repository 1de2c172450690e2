package javax.microedition.location;

/** The shortest way between two points of the WGS84 ellipsoid, by Vincenty's inverse method. */
final class Geodesic {
    private static final double FLATTENING = 1 / 298.257223563;
    private static final double POLAR_RADIUS = 6378137 * (1 - FLATTENING);
    private static final int MAX_ROUNDS = 200;
    /** The method does not settle for points that are nearly opposite. All those are within 0.2% of this far apart. */
    private static final double NEARLY_HALFWAY_ROUND = 19970000;

    double metres;
    /** In degrees from north, between -180 and 180. */
    double azimuth;

    Geodesic(double fromLatitude, double toLatitude, double longitudeEast) {
        double from = Math.atan((1 - FLATTENING) * Math.tan(Math.toRadians(fromLatitude)));
        double to = Math.atan((1 - FLATTENING) * Math.tan(Math.toRadians(toLatitude)));
        double sines = Math.sin(from) * Math.sin(to);
        double cosines = Math.cos(from) * Math.cos(to);
        double longitude = Math.toRadians(longitudeEast);
        for (int round = 0; round < MAX_ROUNDS; round++) {
            double east = Math.cos(to) * Math.sin(longitude);
            double north = Math.cos(from) * Math.sin(to) - Math.sin(from) * Math.cos(to) * Math.cos(longitude);
            double sinArc = Math.sqrt(east * east + north * north);
            double cosArc = sines + cosines * Math.cos(longitude);
            double arc = Math.atan2(sinArc, cosArc);
            double sinHeading = sinArc == 0 ? 0 : cosines * Math.sin(longitude) / sinArc;
            double cos2Heading = 1 - sinHeading * sinHeading;
            double cosMiddle = cos2Heading <= 0 ? 0 : cosArc - 2 * sines / cos2Heading;
            double wave = cosArc * (2 * cosMiddle * cosMiddle - 1);

            double u2 = cos2Heading * (1 / (1 - FLATTENING) / (1 - FLATTENING) - 1);
            double b = u2 / 1024 * (256 + u2 * (74 * u2 - 128));
            double stretch = 1 + u2 / 16384 * (4096 + u2 * (320 * u2 - 768));
            metres = POLAR_RADIUS * stretch * (arc - b * sinArc * (cosMiddle + b / 4 * wave));
            azimuth = Math.toDegrees(Math.atan2(east, north));

            double c = FLATTENING / 16 * cos2Heading * (4 + FLATTENING * (4 - 3 * cos2Heading));
            double next = Math.toRadians(longitudeEast)
                    + (1 - c) * FLATTENING * sinHeading * (arc + c * sinArc * (cosMiddle + c * wave));
            if (Math.abs(next - longitude) < 1e-12) {
                return;
            }
            longitude = next;
        }
        metres = NEARLY_HALFWAY_ROUND;
    }
}
