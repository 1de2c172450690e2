package racer.net;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import javax.microedition.io.StreamConnection;

final class RfcommLink extends Link {
    private final DataInputStream in;
    private final DataOutputStream out;

    RfcommLink(StreamConnection connection) throws IOException {
        super(connection);
        in = connection.openDataInputStream();
        out = connection.openDataOutputStream();
    }

    void send(byte[] message) throws IOException {
        out.writeInt(message.length);
        out.write(message);
        out.flush();
    }

    byte[] receive() throws IOException {
        byte[] message = bufferFor(in.readInt());
        int count = Math.max(0, in.read(message));
        if (count < message.length) {
            shortReads++;
            in.readFully(message, count, message.length - count);
        }
        return message;
    }

    void close() throws IOException {
        try {
            in.close();
            out.close();
        } finally {
            super.close();
        }
    }
}
