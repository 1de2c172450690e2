package softkey.io.net;

import java.io.IOException;
import javax.microedition.io.SecureConnection;
import javax.microedition.io.SecurityInfo;
import softkey.io.Url;

public final class SecureSocket extends Socket implements SecureConnection {
    public SecureSocket(Url url, int mode) throws IOException {
        super(url, mode);
    }

    public SecurityInfo getSecurityInfo() throws IOException {
        return new TlsSession(open().security());
    }
}
