package java.lang;

public final class Integer {
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7fffffff;

    private static final long UNSIGNED = 0xffffffffL;

    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    public static String toString(int number, int radix) {
        return Long.toString(number, radix);
    }

    public static String toString(int number) {
        return Long.toString(number, 10);
    }

    public static String toHexString(int number) {
        return Long.toString(number & UNSIGNED, 16);
    }

    public static String toOctalString(int number) {
        return Long.toString(number & UNSIGNED, 8);
    }

    public static String toBinaryString(int number) {
        return Long.toString(number & UNSIGNED, 2);
    }

    public static int parseInt(String text, int radix) throws NumberFormatException {
        return (int) Long.parse(text, radix, MAX_VALUE);
    }

    public static int parseInt(String text) throws NumberFormatException {
        return (int) Long.parse(text, 10, MAX_VALUE);
    }

    public static Integer valueOf(String text, int radix) throws NumberFormatException {
        return new Integer(parseInt(text, radix));
    }

    public static Integer valueOf(String text) throws NumberFormatException {
        return new Integer(parseInt(text));
    }

    public byte byteValue() {
        return (byte) value;
    }

    public short shortValue() {
        return (short) value;
    }

    public int intValue() {
        return value;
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
        return Long.toString(value, 10);
    }

    public int hashCode() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Integer && ((Integer) other).value == value;
    }
}
