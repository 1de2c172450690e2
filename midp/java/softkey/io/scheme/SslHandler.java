package softkey.io.scheme;

import java.io.IOException;
import javax.microedition.io.Connection;
import softkey.io.ProtocolHandler;
import softkey.io.Url;
import softkey.io.net.SecureSocket;

public final class SslHandler implements ProtocolHandler {
    public Connection open(String url, int mode, boolean timeouts) throws IOException {
        return new SecureSocket(new Url(url), mode);
    }
}
