package softkey.io.net;

import java.io.IOException;
import javax.microedition.io.HttpsConnection;
import javax.microedition.io.SecurityInfo;
import softkey.io.Url;

public final class Https extends Http implements HttpsConnection {
    public Https(Url url, int mode) {
        super(url, mode);
    }

    public SecurityInfo getSecurityInfo() throws IOException {
        response();
        return new TlsSession(channel.security());
    }
}
