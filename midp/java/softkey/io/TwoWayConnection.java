package softkey.io;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnection;
import softkey.util.Ranges;

/** A connection with one stream each way. It lasts until it and both its streams are closed. */
public abstract class TwoWayConnection implements StreamConnection {
    private static final int BUFFER_SIZE = 4096;

    private final int mode;
    private boolean closed;
    private boolean inputOpened;
    private boolean outputOpened;
    private int openStreams;

    protected TwoWayConnection(int mode) {
        this.mode = mode;
    }

    /** The count, or -1 at the end. It is 0 only if nothing has come and `wait` is false. */
    protected abstract int receive(byte[] buffer, boolean wait) throws IOException;

    protected abstract void send(byte[] bytes, int offset, int length) throws IOException;

    protected abstract void endOutput() throws IOException;

    protected abstract void release();

    /** Whether a read waits until it has filled its array, and not just for the first byte. */
    protected boolean fillsReads() {
        return false;
    }

    protected final void requireOpen() throws IOException {
        if (closed) {
            throw new IOException("Connection closed");
        }
    }

    public InputStream openInputStream() throws IOException {
        admit(Connector.READ, inputOpened);
        inputOpened = true;
        return new Input();
    }

    public OutputStream openOutputStream() throws IOException {
        admit(Connector.WRITE, outputOpened);
        outputOpened = true;
        return new Output();
    }

    public final DataInputStream openDataInputStream() throws IOException {
        return new DataInputStream(openInputStream());
    }

    public final DataOutputStream openDataOutputStream() throws IOException {
        return new DataOutputStream(openOutputStream());
    }

    public final void close() {
        closed = true;
        if (openStreams == 0) {
            release();
        }
    }

    final void streamClosed() {
        if (--openStreams == 0 && closed) {
            release();
        }
    }

    private void admit(int direction, boolean alreadyOpened) throws IOException {
        requireOpen();
        if ((mode & direction) == 0) {
            throw new IOException("The connection was opened for the other direction only");
        }
        if (alreadyOpened) {
            throw new IOException("The stream has been opened before");
        }
        openStreams++;
    }

    final class Input extends InputStream {
        private final byte[] buffer = new byte[BUFFER_SIZE];
        private int position;
        private int limit;
        private boolean shut;

        public int read() throws IOException {
            return position < limit || fill(true) ? buffer[position++] & 0xff : -1;
        }

        public int read(byte[] target, int offset, int length) throws IOException {
            Ranges.check(target.length, offset, length);
            int done = 0;
            while (done < length) {
                if (position >= limit && !fill(done == 0 || fillsReads())) {
                    return done == 0 ? -1 : done;
                }
                int taken = Math.min(length - done, limit - position);
                System.arraycopy(buffer, position, target, offset + done, taken);
                position += taken;
                done += taken;
            }
            return done;
        }

        public int available() throws IOException {
            return position < limit || fill(false) ? limit - position : 0;
        }

        public void close() {
            if (!shut) {
                shut = true;
                position = limit;
                streamClosed();
            }
        }

        private boolean fill(boolean wait) throws IOException {
            if (shut) {
                throw new IOException("Stream closed");
            }
            int count = receive(buffer, wait);
            position = 0;
            limit = count;
            return count > 0;
        }
    }

    final class Output extends OutputStream {
        private boolean shut;

        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        public void write(byte[] bytes, int offset, int length) throws IOException {
            flush();
            Ranges.check(bytes.length, offset, length);
            send(bytes, offset, length);
        }

        public void flush() throws IOException {
            if (shut) {
                throw new IOException("Stream closed");
            }
        }

        public void close() throws IOException {
            if (!shut) {
                shut = true;
                try {
                    endOutput();
                } finally {
                    streamClosed();
                }
            }
        }
    }
}
