package racer.net;

import java.io.IOException;
import javax.bluetooth.L2CAPConnection;
import javax.microedition.io.Connection;
import javax.microedition.io.StreamConnection;

/** Carries messages over either protocol. On the wire each is an int length and then the bytes. */
abstract class Link {
    /** Within L2CAP's default MTU. */
    static final int MAX_MESSAGE = 600;

    private final Connection connection;
    /** How often one read gave less than the message's length. */
    int shortReads;

    Link(Connection connection) {
        this.connection = connection;
    }

    static Link over(Connection connection) throws IOException {
        if (connection instanceof L2CAPConnection) {
            return new L2capLink((L2CAPConnection) connection);
        }
        return new RfcommLink((StreamConnection) connection);
    }

    static byte[] bufferFor(int length) throws IOException {
        if (length < 1 || length > MAX_MESSAGE) {
            throw new IOException("a message of " + length + " bytes");
        }
        return new byte[length];
    }

    abstract void send(byte[] message) throws IOException;

    abstract byte[] receive() throws IOException;

    void close() throws IOException {
        connection.close();
    }
}
