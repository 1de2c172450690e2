package javax.bluetooth;

public class UUID {
    /** What follows a 16-bit or 32-bit value in its full form. */
    private static final String BASE = "00001000800000805F9B34FB";

    private final String digits;

    public UUID(long value) {
        if (value >>> 32 != 0) {
            throw new IllegalArgumentException("A short UUID has 32 bits");
        }
        digits = normalise(Long.toString(value, 16) + BASE);
    }

    public UUID(String value, boolean isShort) {
        if (value.length() == 0 || value.length() > (isShort ? 8 : 32)) {
            throw new IllegalArgumentException("Wrong length for a UUID: " + value);
        }
        digits = normalise(isShort ? value + BASE : value);
    }

    public String toString() {
        return digits;
    }

    public boolean equals(Object other) {
        return other instanceof UUID && digits.equals(((UUID) other).digits);
    }

    public int hashCode() {
        return digits.hashCode();
    }

    private static String normalise(String text) {
        for (int i = 0; i < text.length(); i++) {
            if ("0123456789abcdefABCDEF".indexOf(text.charAt(i)) < 0) {
                throw new NumberFormatException("Not a hex digit in a UUID: " + text.charAt(i));
            }
        }
        int first = 0;
        while (first < text.length() - 1 && text.charAt(first) == '0') {
            first++;
        }
        return text.substring(first).toUpperCase();
    }
}
