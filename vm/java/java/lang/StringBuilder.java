package java.lang;

/** Not in CLDC. Compilers join strings with it in class files of version 49 and later. */
public final class StringBuilder {
    private final StringBuffer buffer;

    public StringBuilder() {
        buffer = new StringBuffer();
    }

    public StringBuilder(int capacity) {
        buffer = new StringBuffer(capacity);
    }

    public StringBuilder(String text) {
        buffer = new StringBuffer(text);
    }

    public StringBuilder append(boolean value) {
        buffer.append(value);
        return this;
    }

    public StringBuilder append(char value) {
        buffer.append(value);
        return this;
    }

    public StringBuilder append(int value) {
        buffer.append(value);
        return this;
    }

    public StringBuilder append(long value) {
        buffer.append(value);
        return this;
    }

    public StringBuilder append(float value) {
        buffer.append(value);
        return this;
    }

    public StringBuilder append(double value) {
        buffer.append(value);
        return this;
    }

    public StringBuilder append(char[] value) {
        buffer.append(value);
        return this;
    }

    public StringBuilder append(String value) {
        buffer.append(value);
        return this;
    }

    public StringBuilder append(Object value) {
        buffer.append(value);
        return this;
    }

    public int length() {
        return buffer.length();
    }

    public void setLength(int length) {
        buffer.setLength(length);
    }

    public String toString() {
        return buffer.toString();
    }
}
