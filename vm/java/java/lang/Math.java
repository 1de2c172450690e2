package java.lang;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;

    private Math() {
    }

    public static native double sin(double angle);

    public static native double cos(double angle);

    public static native double tan(double angle);

    public static native double asin(double sine);

    public static native double acos(double cosine);

    public static native double atan(double tangent);

    public static native double atan2(double y, double x);

    public static double toRadians(double degrees) {
        return degrees / 180.0 * PI;
    }

    public static double toDegrees(double radians) {
        return radians * 180.0 / PI;
    }

    public static native double sqrt(double a);

    public static native double ceil(double a);

    public static native double floor(double a);

    public static int abs(int a) {
        if (a < 0) {
            return -a;
        }
        return a;
    }

    public static long abs(long a) {
        if (a < 0) {
            return -a;
        }
        return a;
    }

    public static native float abs(float a);

    public static native double abs(double a);

    public static int max(int a, int b) {
        if (a >= b) {
            return a;
        }
        return b;
    }

    public static long max(long a, long b) {
        if (a >= b) {
            return a;
        }
        return b;
    }

    public static native float max(float a, float b);

    public static native double max(double a, double b);

    public static int min(int a, int b) {
        if (a <= b) {
            return a;
        }
        return b;
    }

    public static long min(long a, long b) {
        if (a <= b) {
            return a;
        }
        return b;
    }

    public static native float min(float a, float b);

    public static native double min(double a, double b);
}
