package java.io;

import softkey.util.Ranges;

public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() {
        this(32);
    }

    public ByteArrayOutputStream(int size) {
        if (size < 0) {
            throw new IllegalArgumentException("Negative initial size: " + size);
        }
        buf = new byte[size];
    }

    public synchronized void write(int value) {
        if (count >= buf.length) {
            grow(count + 1);
        }
        buf[count++] = (byte) value;
    }

    public synchronized void write(byte[] bytes, int offset, int length) {
        Ranges.check(bytes.length, offset, length);
        if (length > buf.length - count) {
            grow(count + length);
        }
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    public synchronized void reset() {
        count = 0;
    }

    public synchronized byte[] toByteArray() {
        byte[] copy = new byte[count];
        System.arraycopy(buf, 0, copy, 0, count);
        return copy;
    }

    public int size() {
        return count;
    }

    public String toString() {
        return new String(buf, 0, count);
    }

    public void close() throws IOException {
    }

    private void grow(int minimum) {
        byte[] larger = new byte[Math.max(minimum, 2 * buf.length)];
        System.arraycopy(buf, 0, larger, 0, count);
        buf = larger;
    }
}
