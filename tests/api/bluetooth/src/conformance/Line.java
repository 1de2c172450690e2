package conformance;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnection;

/** An RFCOMM connection with its streams. */
final class Line {
    final StreamConnection connection;
    final DataInputStream in;
    final DataOutputStream out;

    Line(StreamConnection connection) throws IOException {
        this.connection = connection;
        in = connection.openDataInputStream();
        out = connection.openDataOutputStream();
    }

    Line(String url) throws IOException {
        this((StreamConnection) Connector.open(url));
    }

    Line say(String text) throws IOException {
        out.writeUTF(text);
        out.flush();
        return this;
    }

    String ask(String text) throws IOException {
        return say(text).in.readUTF();
    }

    void send(byte[] bytes) throws IOException {
        out.write(bytes);
        out.flush();
    }

    void expect(byte[] bytes) throws IOException {
        byte[] found = new byte[bytes.length];
        in.readFully(found);
        Check.sameBytes(bytes, found);
    }

    void close() throws IOException {
        in.close();
        out.close();
        connection.close();
    }
}
