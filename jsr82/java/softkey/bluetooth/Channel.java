package softkey.bluetooth;

import java.io.IOException;
import javax.bluetooth.RemoteDevice;
import javax.microedition.io.Connection;
import javax.microedition.io.Connector;

/** A connection with another device. */
public abstract class Channel extends Endpoint {
    public final RemoteDevice peer;
    private final int mode;
    private boolean authorized;

    protected Channel(int id, int mode) throws IOException {
        super(id);
        this.mode = mode;
        peer = Devices.at(peerOf(id));
        authorized = asksAuthorization(id);
    }

    public static Channel openOf(Connection connection) throws IOException {
        if (!(connection instanceof Channel)) {
            throw new IllegalArgumentException("Not a connection with a Bluetooth device");
        }
        ((Channel) connection).requireOpen();
        return (Channel) connection;
    }

    public final boolean encrypt(boolean on) throws IOException {
        return setEncryption(id, on);
    }

    /** Whoever can be authenticated is let in: the player chose to run the game, and is not asked again. */
    public final boolean authorize() throws IOException {
        if (!wasAccepted(id)) {
            throw new IllegalArgumentException("Only a server can authorize");
        }
        authorized = authorized || peer.authenticate();
        return authorized;
    }

    public final boolean isAuthorized() {
        return authorized;
    }

    /** Takes Connector.READ or WRITE. */
    final void requireMode(int needed) throws IOException {
        requireOpen();
        if ((mode & needed) == 0) {
            throw new IOException("The connection is not open for " + (needed == Connector.READ ? "input" : "output"));
        }
    }

    private static native String peerOf(int id) throws IOException;

    private static native boolean wasAccepted(int id) throws IOException;

    private static native boolean asksAuthorization(int id) throws IOException;

    private static native boolean setEncryption(int id, boolean on) throws IOException;
}
