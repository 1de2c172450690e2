package java.lang;

public final class StringBuffer {
    private static final int SPARE_CAPACITY = 16;

    private char[] value;
    private int count;

    public StringBuffer() {
        value = new char[SPARE_CAPACITY];
    }

    public StringBuffer(int capacity) {
        value = new char[capacity];
    }

    public StringBuffer(String text) {
        count = text.length();
        value = new char[count + SPARE_CAPACITY];
        text.getChars(0, count, value, 0);
    }

    public int length() {
        return count;
    }

    public int capacity() {
        return value.length;
    }

    public synchronized void ensureCapacity(int minimum) {
        if (minimum > value.length) {
            grow(minimum);
        }
    }

    public synchronized void setLength(int length) {
        if (length < 0) {
            throw new StringIndexOutOfBoundsException(length);
        }
        if (length > value.length) {
            grow(length);
        }
        for (int i = count; i < length; i++) {
            value[i] = 0;
        }
        count = length;
    }

    public synchronized char charAt(int index) {
        if (index < 0 || index >= count) {
            throw new StringIndexOutOfBoundsException(index);
        }
        return value[index];
    }

    public synchronized void getChars(int begin, int end, char[] destination, int offset) {
        if (begin < 0 || begin > end || end > count) {
            throw new StringIndexOutOfBoundsException(begin < 0 ? begin : end);
        }
        System.arraycopy(value, begin, destination, offset, end - begin);
    }

    public synchronized void setCharAt(int index, char character) {
        if (index < 0 || index >= count) {
            throw new StringIndexOutOfBoundsException(index);
        }
        value[index] = character;
    }

    public StringBuffer append(Object object) {
        return append(String.valueOf(object));
    }

    public synchronized StringBuffer append(String text) {
        int end = put(text, value, count);
        if (end > value.length) {
            grow(end);
            put(text, value, count);
        }
        count = end;
        return this;
    }

    public StringBuffer append(char[] characters) {
        return append(characters, 0, characters.length);
    }

    public synchronized StringBuffer append(char[] characters, int offset, int length) {
        if (length > characters.length - offset || offset < 0 || length < 0) {
            throw new ArrayIndexOutOfBoundsException();
        }
        if (count + length > value.length) {
            grow(count + length);
        }
        System.arraycopy(characters, offset, value, count, length);
        count += length;
        return this;
    }

    public StringBuffer append(boolean truth) {
        return append(String.valueOf(truth));
    }

    public synchronized StringBuffer append(char character) {
        if (count == value.length) {
            grow(count + 1);
        }
        value[count++] = character;
        return this;
    }

    public StringBuffer append(int number) {
        return append(Long.toString(number, 10));
    }

    public StringBuffer append(long number) {
        return append(Long.toString(number, 10));
    }

    public StringBuffer append(float number) {
        return append(Float.toString(number));
    }

    public StringBuffer append(double number) {
        return append(Double.toString(number));
    }

    public synchronized StringBuffer delete(int start, int end) {
        int stop = end > count ? count : end;
        if (start < 0 || start > stop) {
            throw new StringIndexOutOfBoundsException(start);
        }
        System.arraycopy(value, stop, value, start, count - stop);
        count -= stop - start;
        return this;
    }

    public synchronized StringBuffer deleteCharAt(int index) {
        if (index >= count) {
            throw new StringIndexOutOfBoundsException(index);
        }
        return delete(index, index + 1);
    }

    public StringBuffer insert(int offset, Object object) {
        return insert(offset, String.valueOf(object));
    }

    public synchronized StringBuffer insert(int offset, String text) {
        if (offset < 0 || offset > count) {
            throw new StringIndexOutOfBoundsException(offset);
        }
        int length = String.valueOf(text).length();
        ensureCapacity(count + length);
        System.arraycopy(value, offset, value, offset + length, count - offset);
        put(text, value, offset);
        count += length;
        return this;
    }

    public StringBuffer insert(int offset, char[] characters) {
        return insert(offset, String.valueOf(characters));
    }

    public StringBuffer insert(int offset, boolean truth) {
        return insert(offset, String.valueOf(truth));
    }

    public StringBuffer insert(int offset, char character) {
        // Unlike the other overloads, on phones as on the desktops of their day.
        if (offset < 0 || offset > count) {
            throw new ArrayIndexOutOfBoundsException(offset);
        }
        return insert(offset, String.valueOf(character));
    }

    public StringBuffer insert(int offset, int number) {
        return insert(offset, String.valueOf(number));
    }

    public StringBuffer insert(int offset, long number) {
        return insert(offset, String.valueOf(number));
    }

    public StringBuffer insert(int offset, float number) {
        return insert(offset, String.valueOf(number));
    }

    public StringBuffer insert(int offset, double number) {
        return insert(offset, String.valueOf(number));
    }

    public synchronized StringBuffer reverse() {
        char[] characters = value;
        for (int low = 0, high = count - 1; low < high; low++, high--) {
            char swapped = characters[low];
            characters[low] = characters[high];
            characters[high] = swapped;
        }
        return this;
    }

    public String toString() {
        return String.valueOf(value, 0, count);
    }

    private void grow(int minimum) {
        char[] larger = new char[Math.max(minimum, 2 * value.length + 2)];
        System.arraycopy(value, 0, larger, 0, count);
        value = larger;
    }

    /** Copies the text, or "null", if it fits. Either way, returns where it would end. */
    private static native int put(String text, char[] destination, int offset);
}
