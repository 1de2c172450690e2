package softkey.util;

public final class Ranges {
    private Ranges() {
    }

    /** Throws IndexOutOfBoundsException unless the range lies within something of this size. */
    public static void check(int size, int offset, int length) {
        if ((offset | length) < 0 || length > size - offset) {
            throw new IndexOutOfBoundsException("offset " + offset + ", length " + length + ", size " + size);
        }
    }

    public static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(value, most));
    }
}
