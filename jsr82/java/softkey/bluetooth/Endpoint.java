package softkey.bluetooth;

import java.io.IOException;
import javax.bluetooth.BluetoothConnectionException;
import javax.microedition.io.Connection;

/** A service or a channel of the stack, as a Connection. */
public abstract class Endpoint implements Connection {
    /** By BluetoothConnectionException's status, from 1. */
    private static final String[] REFUSALS = {
        "Nothing listens there", "The security was refused", "Too many connections", "The connection failed",
        "The device does not answer", "The two ends' MTUs do not suit each other",
    };

    protected final int id;
    private boolean closed;

    Endpoint(int id) {
        this.id = id;
    }

    /** Begins a service, or connects a channel, and returns its id. */
    public static int open(String url) throws IOException {
        int id = begin(url);
        if (id == 0) {
            throw new BluetoothConnectionException(BluetoothConnectionException.UNACCEPTABLE_PARAMS,
                    "Encryption and authorization need authentication: " + url);
        }
        int refusal = isServer(url) ? 0 : awaitConnection(id);
        if (refusal != 0) {
            end(id);
            throw new BluetoothConnectionException(refusal, REFUSALS[refusal - 1] + ": " + url);
        }
        return id;
    }

    public void close() {
        if (!closed) {
            closed = true;
            release();
        }
    }

    public final boolean isClosed() {
        return closed;
    }

    void release() {
        end(id);
    }

    protected final void requireOpen() throws IOException {
        if (closed) {
            throw new IOException("The connection is closed");
        }
    }

    public static native boolean isServer(String url);

    private static native int begin(String url) throws IOException;

    private static native int awaitConnection(int id) throws IOException;

    private static native void end(int id);
}
