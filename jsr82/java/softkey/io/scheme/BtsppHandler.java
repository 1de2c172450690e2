package softkey.io.scheme;

import java.io.IOException;
import javax.microedition.io.Connection;
import javax.microedition.io.StreamConnection;
import javax.microedition.io.StreamConnectionNotifier;
import softkey.bluetooth.Endpoint;
import softkey.bluetooth.Notifier;
import softkey.bluetooth.SerialConnection;
import softkey.io.ProtocolHandler;

public final class BtsppHandler implements ProtocolHandler {
    private static final class Server extends Notifier implements StreamConnectionNotifier {
        private final int mode;

        Server(int id, int mode) {
            super(id);
            this.mode = mode;
        }

        public StreamConnection acceptAndOpen() throws IOException {
            return new SerialConnection(accept(), mode);
        }
    }

    public Connection open(String url, int mode, boolean timeouts) throws IOException {
        int id = Endpoint.open(url);
        return Endpoint.isServer(url) ? (Connection) new Server(id, mode) : new SerialConnection(id, mode);
    }
}
