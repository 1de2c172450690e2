package java.io;

public abstract class Reader {
    private static final int SKIP_CHUNK = 1024;

    protected Object lock;

    protected Reader() {
        lock = this;
    }

    protected Reader(Object lock) {
        if (lock == null) {
            throw new NullPointerException();
        }
        this.lock = lock;
    }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) == -1 ? -1 : one[0];
    }

    public int read(char[] buffer) throws IOException {
        return read(buffer, 0, buffer.length);
    }

    public abstract int read(char[] buffer, int offset, int length) throws IOException;

    public long skip(long count) throws IOException {
        if (count < 0) {
            throw new IllegalArgumentException("skip value is negative");
        }
        char[] ignored = new char[(int) Math.min(count, SKIP_CHUNK)];
        long left = count;
        synchronized (lock) {
            while (left > 0) {
                int taken = read(ignored, 0, (int) Math.min(left, ignored.length));
                if (taken == -1) {
                    break;
                }
                left -= taken;
            }
        }
        return count - left;
    }

    public boolean ready() throws IOException {
        return false;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int readLimit) throws IOException {
        throw new IOException("mark() not supported");
    }

    public void reset() throws IOException {
        throw new IOException("reset() not supported");
    }

    public abstract void close() throws IOException;
}
