package softkey.text;

import java.io.UnsupportedEncodingException;

/** Converts between text and bytes. An encoding is a number from find(). */
public final class Encodings {
    public static final int LATIN_1 = 0;
    public static final int UTF_8 = 1;
    /** Writes a byte order mark, and obeys one when reading. */
    public static final int UTF_16 = 2;
    public static final int UTF_16BE = 3;
    public static final int UTF_16LE = 4;
    /** What the property microedition.encoding names, or else ISO-8859-1. */
    public static final int DEFAULT = platformDefault();

    private Encodings() {
    }

    public static native int find(String name) throws UnsupportedEncodingException;

    public static native char[] decode(int encoding, byte[] bytes, int offset, int length);

    /** How many of the first bytes make whole characters. */
    public static native int wholeLength(int encoding, byte[] bytes, int length);

    public static native byte[] encode(int encoding, String text);

    private static native int platformDefault();
}
