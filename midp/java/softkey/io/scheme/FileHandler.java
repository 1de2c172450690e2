package softkey.io.scheme;

import java.io.IOException;
import javax.microedition.io.Connection;
import softkey.io.ProtocolHandler;
import softkey.io.file.OpenFile;

public final class FileHandler implements ProtocolHandler {
    public Connection open(String url, int mode, boolean timeouts) throws IOException {
        return new OpenFile(url, mode);
    }
}
