package java.lang;

public final class Character {
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;

    private final char value;

    public Character(char value) {
        this.value = value;
    }

    public char charValue() {
        return value;
    }

    public int hashCode() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Character && ((Character) other).value == value;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    public static native boolean isLowerCase(char character);

    public static boolean isUpperCase(char character) {
        return toLowerCase(character) != character;
    }

    public static native char toLowerCase(char character);

    public static native char toUpperCase(char character);

    public static native int digit(char character, int radix);
}
