package javax.obex;

import java.io.IOException;
import javax.microedition.io.Connection;

public interface SessionNotifier extends Connection {
    Connection acceptAndOpen(ServerRequestHandler handler) throws IOException;

    Connection acceptAndOpen(ServerRequestHandler handler, Authenticator authenticator) throws IOException;
}
