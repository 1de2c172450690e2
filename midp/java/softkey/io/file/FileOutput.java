package softkey.io.file;

import java.io.IOException;
import java.io.OutputStream;
import softkey.util.Ranges;

/** It has no buffer, so a game that never flushes loses nothing. */
final class FileOutput extends OutputStream {
    private final String path;
    private final long start;
    private long position;
    boolean closed;

    FileOutput(String path, long position) {
        this.path = path;
        this.position = position;
        start = position;
    }

    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        flush();
        Ranges.check(bytes.length, offset, length);
        Files.write(path, position, bytes, offset, length);
        position += length;
    }

    public void flush() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
    }

    public void close() throws IOException {
        // Opening and closing a stream is also how some games make an empty file, before they write the real one.
        boolean finishes = !closed && position != start;
        closed = true;
        if (finishes) {
            Files.save(path);
        }
    }
}
