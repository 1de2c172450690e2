package softkey.io.scheme;

import java.io.IOException;
import javax.bluetooth.L2CAPConnection;
import javax.bluetooth.L2CAPConnectionNotifier;
import javax.microedition.io.Connection;
import softkey.bluetooth.Endpoint;
import softkey.bluetooth.Notifier;
import softkey.bluetooth.PacketConnection;
import softkey.io.ProtocolHandler;

public final class Btl2capHandler implements ProtocolHandler {
    private static final class Server extends Notifier implements L2CAPConnectionNotifier {
        private final int mode;

        Server(int id, int mode) {
            super(id);
            this.mode = mode;
        }

        public L2CAPConnection acceptAndOpen() throws IOException {
            return new PacketConnection(accept(), mode);
        }
    }

    public Connection open(String url, int mode, boolean timeouts) throws IOException {
        int id = Endpoint.open(url);
        return Endpoint.isServer(url) ? (Connection) new Server(id, mode) : new PacketConnection(id, mode);
    }
}
