package softkey.io.file;

import java.io.IOException;
import java.io.InputStream;
import softkey.util.Ranges;

final class FileInput extends InputStream {
    private final String path;
    private final byte[] one = new byte[1];
    private long position;
    private long marked;
    boolean closed;

    FileInput(String path) {
        this.path = path;
    }

    public int read() throws IOException {
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    public int read(byte[] buffer, int offset, int length) throws IOException {
        requireOpen();
        Ranges.check(buffer.length, offset, length);
        int count = length == 0 ? 0 : Files.read(path, position, buffer, offset, length);
        position += Math.max(count, 0);
        return count;
    }

    public long skip(long count) throws IOException {
        long skipped = Math.max(0, Math.min(count, available()));
        position += skipped;
        return skipped;
    }

    public int available() throws IOException {
        requireOpen();
        return (int) Math.max(0, Files.size(path) - position);
    }

    public boolean markSupported() {
        return true;
    }

    public void mark(int readLimit) {
        marked = position;
    }

    public void reset() {
        position = marked;
    }

    public void close() {
        closed = true;
    }

    private void requireOpen() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
    }
}
