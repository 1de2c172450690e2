package java.lang;

import java.io.UnsupportedEncodingException;
import softkey.text.Encodings;

public final class String {
    // The VM reads and writes these two. The array is exactly as long as the text, and never changes.
    private char[] value;
    private int hash;

    public String() {
        value = new char[0];
    }

    public String(String original) {
        value = original.value;
    }

    public String(char[] characters) {
        value = (char[]) copy(characters, 0, characters.length);
    }

    public String(char[] characters, int offset, int count) {
        value = (char[]) copy(characters, offset, count);
    }

    public String(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public String(byte[] bytes, int offset, int length) {
        value = Encodings.decode(Encodings.DEFAULT, bytes, offset, length);
    }

    public String(byte[] bytes, String encoding) throws UnsupportedEncodingException {
        this(bytes, 0, bytes.length, encoding);
    }

    public String(byte[] bytes, int offset, int length, String encoding) throws UnsupportedEncodingException {
        value = Encodings.decode(Encodings.find(encoding), bytes, offset, length);
    }

    public String(StringBuffer buffer) {
        value = buffer.toString().value;
    }

    public int length() {
        return value.length;
    }

    public char charAt(int index) {
        // A handler costs nothing until it is needed, unlike a second range check.
        try {
            return value[index];
        } catch (ArrayIndexOutOfBoundsException e) {
            throw new StringIndexOutOfBoundsException(index);
        }
    }

    public native void getChars(int begin, int end, char[] destination, int offset);

    public byte[] getBytes() {
        return Encodings.encode(Encodings.DEFAULT, this);
    }

    public byte[] getBytes(String encoding) throws UnsupportedEncodingException {
        return Encodings.encode(Encodings.find(encoding), this);
    }

    public boolean equals(Object other) {
        return this == other || other instanceof String && sameText((String) other);
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && other.value.length == value.length && regionMatches(true, 0, other, 0, value.length);
    }

    public native int compareTo(String other);

    public native boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int length);

    public boolean startsWith(String prefix, int offset) {
        return regionMatches(false, offset, prefix, 0, prefix.value.length);
    }

    public boolean startsWith(String prefix) {
        return regionMatches(false, 0, prefix, 0, prefix.value.length);
    }

    public boolean endsWith(String suffix) {
        return regionMatches(false, value.length - suffix.value.length, suffix, 0, suffix.value.length);
    }

    public int hashCode() {
        if (hash == 0) {
            hash = computeHash();
        }
        return hash;
    }

    public int indexOf(int character) {
        return indexOf(character, 0);
    }

    public native int indexOf(int character, int from);

    public int lastIndexOf(int character) {
        return lastIndexOf(character, value.length);
    }

    public native int lastIndexOf(int character, int from);

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public native int indexOf(String part, int from);

    public String substring(int begin) {
        return substring(begin, value.length);
    }

    public native String substring(int begin, int end);

    public native String concat(String suffix);

    public native String replace(char from, char to);

    public native String toLowerCase();

    public native String toUpperCase();

    public native String trim();

    public String toString() {
        return this;
    }

    public char[] toCharArray() {
        return (char[]) copy(value, 0, value.length);
    }

    public native String intern();

    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }

    public static String valueOf(char[] characters) {
        return valueOf(characters, 0, characters.length);
    }

    public static native String valueOf(char[] characters, int offset, int count);

    public static String valueOf(boolean truth) {
        return truth ? "true" : "false";
    }

    public static native String valueOf(char character);

    public static String valueOf(int number) {
        return Long.toString(number, 10);
    }

    public static String valueOf(long number) {
        return Long.toString(number, 10);
    }

    public static String valueOf(float number) {
        return Float.toString(number);
    }

    public static String valueOf(double number) {
        return Double.toString(number);
    }

    private native boolean sameText(String other);

    private native int computeHash();

    private static native Object copy(char[] characters, int offset, int count);
}
