package java.lang;

public final class Long {
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7fffffffffffffffL;

    private final long value;

    public Long(long value) {
        this.value = value;
    }

    public static native String toString(long number, int radix);

    public static String toString(long number) {
        return toString(number, 10);
    }

    public static long parseLong(String text, int radix) throws NumberFormatException {
        return parse(text, radix, MAX_VALUE);
    }

    public static long parseLong(String text) throws NumberFormatException {
        return parse(text, 10, MAX_VALUE);
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return toString(value, 10);
    }

    public int hashCode() {
        return (int) (value ^ value >>> 32);
    }

    public boolean equals(Object other) {
        return other instanceof Long && ((Long) other).value == value;
    }

    /** Reads a number from -maximum - 1 to maximum. */
    static native long parse(String text, int radix, long maximum);
}
