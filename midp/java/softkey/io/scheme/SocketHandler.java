package softkey.io.scheme;

import java.io.IOException;
import javax.microedition.io.Connection;
import softkey.io.ProtocolHandler;
import softkey.io.Url;
import softkey.io.net.ServerSocket;
import softkey.io.net.Socket;

public final class SocketHandler implements ProtocolHandler {
    public Connection open(String url, int mode, boolean timeouts) throws IOException {
        Url parts = new Url(url);
        return parts.host.length() == 0 ? (Connection) new ServerSocket(parts) : new Socket(parts, mode);
    }
}
