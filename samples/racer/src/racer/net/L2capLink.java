package racer.net;

import java.io.IOException;
import javax.bluetooth.L2CAPConnection;

/** One message to a packet. */
final class L2capLink extends Link {
    private static final int HEADER = 4;

    private final L2CAPConnection connection;
    private final byte[] received = new byte[HEADER + MAX_MESSAGE];

    L2capLink(L2CAPConnection connection) {
        super(connection);
        this.connection = connection;
    }

    void send(byte[] message) throws IOException {
        byte[] packet = new byte[HEADER + message.length];
        packet[2] = (byte) (message.length >> 8);
        packet[3] = (byte) message.length;
        System.arraycopy(message, 0, packet, HEADER, message.length);
        connection.send(packet);
    }

    byte[] receive() throws IOException {
        int count = connection.receive(received) - HEADER;
        byte[] message = bufferFor((received[2] & 0xFF) << 8 | received[3] & 0xFF);
        if (count < message.length) {
            shortReads++;
            throw new IOException("a packet was cut short");
        }
        System.arraycopy(received, HEADER, message, 0, message.length);
        return message;
    }
}
