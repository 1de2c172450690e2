package racer.net;

import java.io.IOException;
import javax.microedition.io.Connection;
import javax.microedition.io.Connector;

/** A Slave that is waiting. Its URL says which protocol it chose. */
public final class FoundPlayer implements BluetoothConnection.Opener {
    /** A phone can place only one call at a time. */
    private static final Object DIALLING = new Object();

    public final String name;
    public final String url;
    public boolean chosen = true;

    FoundPlayer(String name, String url) {
        this.name = name;
        this.url = url;
    }

    public Connection open() throws IOException {
        synchronized (DIALLING) {
            return Connector.open(url);
        }
    }
}
