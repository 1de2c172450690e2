package softkey.io.scheme;

import java.io.IOException;
import javax.microedition.io.Connection;
import javax.obex.Authenticator;
import javax.obex.ServerRequestHandler;
import javax.obex.SessionNotifier;
import softkey.bluetooth.Endpoint;
import softkey.bluetooth.Notifier;
import softkey.io.ProtocolHandler;
import softkey.obex.Client;
import softkey.obex.Server;

public final class BtgoepHandler implements ProtocolHandler {
    private static final class Service extends Notifier implements SessionNotifier {
        Service(int id) {
            super(id);
        }

        public Connection acceptAndOpen(ServerRequestHandler handler) throws IOException {
            return acceptAndOpen(handler, null);
        }

        public Connection acceptAndOpen(ServerRequestHandler handler, Authenticator authenticator) throws IOException {
            if (handler == null) {
                throw new NullPointerException();
            }
            Server server = new Server(accept(), handler, authenticator);
            new Thread(server, "OBEX server").start();
            return server;
        }
    }

    public Connection open(String url, int mode, boolean timeouts) throws IOException {
        int id = Endpoint.open(url);
        return Endpoint.isServer(url) ? (Connection) new Service(id) : new Client(id);
    }
}
