package hostile;

import java.io.IOException;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.Datagram;
import javax.microedition.io.DatagramConnection;
import javax.microedition.io.StreamConnection;
import javax.microedition.io.StreamConnectionNotifier;

/** What the peer offers on loopback when the network is allowed. */
class Servers {
    static final int PORT = 7000;

    static void start() {
        new Peer.Server() {
            void serve() throws IOException {
                answerStreams((StreamConnectionNotifier) Connector.open("socket://:" + PORT));
            }
        }.start();
        new Peer.Server() {
            void serve() throws IOException {
                echo((DatagramConnection) Connector.open("datagram://:" + PORT));
            }
        }.start();
    }

    /** The one answer does for a plain socket and for HTTP, and makes a TLS handshake fail. */
    static void answerStreams(StreamConnectionNotifier listener) throws IOException {
        StreamConnection[] recent = new StreamConnection[16];
        for (int next = 0;; next = (next + 1) % recent.length) {
            if (recent[next] != null) {
                recent[next].close();
            }
            recent[next] = listener.acceptAndOpen();
            OutputStream out = recent[next].openOutputStream();
            try {
                out.write("HTTP/1.1 200 OK\r\nDate: Sun, 06 Nov 1994 08:49:37 GMT\r\nContent-Length: 9000\r\n\r\n".getBytes());
                out.write(new byte[9000]);
                out.close();
            } catch (IOException clientLeft) {
                continue;
            }
        }
    }

    static void echo(DatagramConnection port) throws IOException {
        for (;;) {
            Datagram packet = port.newDatagram(1000);
            port.receive(packet);
            port.send(packet);
        }
    }
}
