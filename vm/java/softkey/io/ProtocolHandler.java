package softkey.io;

import java.io.IOException;
import javax.microedition.io.Connection;

/**
 * Opens the URLs of one scheme. Connector finds the handler of "btspp:" as the class softkey.io.scheme.BtsppHandler,
 * and makes a new one for each call.
 */
public interface ProtocolHandler {
    /** Gets the whole URL, and a mode that Connector has checked. */
    Connection open(String url, int mode, boolean timeouts) throws IOException;
}
