package softkey.io.scheme;

import java.io.IOException;
import javax.microedition.io.Connection;
import softkey.io.ProtocolHandler;
import softkey.io.Url;
import softkey.io.sms.SmsConnection;

public final class SmsHandler implements ProtocolHandler {
    public Connection open(String url, int mode, boolean timeouts) throws IOException {
        return new SmsConnection(new Url(url));
    }
}
