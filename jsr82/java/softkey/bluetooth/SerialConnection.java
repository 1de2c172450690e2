package softkey.bluetooth;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnection;
import softkey.util.Ranges;

/**
 * An RFCOMM channel. It lasts until the connection and its streams have all been closed. A stream that is asked for
 * again while it is open is handed out again, as on the phones that allow it.
 */
public final class SerialConnection extends Channel implements StreamConnection {
    private Input input;
    private Output output;

    private final class Input extends InputStream {
        boolean ended;

        Input() {
        }

        public int read() throws IOException {
            requireStream(ended);
            return readOne(id);
        }

        public int read(byte[] buffer, int offset, int length) throws IOException {
            requireStream(ended);
            return readSome(id, buffer, offset, length);
        }

        public int available() throws IOException {
            requireStream(ended);
            return unread(id);
        }

        public void close() throws IOException {
            if (!ended) {
                ended = true;
                endInput(id);
                release();
            }
        }
    }

    private final class Output extends OutputStream {
        boolean ended;

        Output() {
        }

        public void write(int value) throws IOException {
            requireStream(ended);
            writeOne(id, value);
        }

        public void write(byte[] bytes, int offset, int length) throws IOException {
            requireStream(ended);
            Ranges.check(bytes.length, offset, length);
            for (int done = 0; done < length;) {
                done += writeSome(id, bytes, offset + done, length - done);
            }
        }

        public void flush() throws IOException {
            requireStream(ended);
            flushWrites(id);
        }

        public void close() throws IOException {
            if (!ended) {
                ended = true;
                try {
                    flushWrites(id);
                } finally {
                    release();
                }
            }
        }
    }

    public SerialConnection(int id, int mode) throws IOException {
        super(id, mode);
    }

    public InputStream openInputStream() throws IOException {
        requireMode(Connector.READ);
        if (input == null) {
            input = new Input();
        }
        requireStream(input.ended);
        return input;
    }

    public OutputStream openOutputStream() throws IOException {
        requireMode(Connector.WRITE);
        if (output == null || output.ended) {
            output = new Output();
        }
        return output;
    }

    public DataInputStream openDataInputStream() throws IOException {
        return new DataInputStream(openInputStream());
    }

    public DataOutputStream openDataOutputStream() throws IOException {
        return new DataOutputStream(openOutputStream());
    }

    void release() {
        if (isClosed() && (input == null || input.ended) && (output == null || output.ended)) {
            super.release();
        }
    }

    static void requireStream(boolean ended) throws IOException {
        if (ended) {
            throw new IOException("The stream is closed");
        }
    }

    static native int readOne(int id) throws IOException;

    static native int readSome(int id, byte[] buffer, int offset, int length) throws IOException;

    static native int unread(int id) throws IOException;

    static native void endInput(int id) throws IOException;

    static native void writeOne(int id, int value) throws IOException;

    static native int writeSome(int id, byte[] bytes, int offset, int length) throws IOException;

    static native void flushWrites(int id) throws IOException;
}
