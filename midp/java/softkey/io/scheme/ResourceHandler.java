package softkey.io.scheme;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.microedition.io.Connection;
import javax.microedition.io.ConnectionNotFoundException;
import javax.microedition.io.InputConnection;
import softkey.io.ProtocolHandler;
import softkey.io.ResourceStreams;
import softkey.lcdui.Phone;
import softkey.vm.Machine;

/** Reads the JAR, as Siemens and other handsets let games do. */
public final class ResourceHandler implements ProtocolHandler {
    public Connection open(String url, int mode, boolean timeouts) throws IOException {
        byte[] contents = Machine.readResource(url.substring(url.indexOf(':') + 1));
        if (contents == null) {
            throw new ConnectionNotFoundException(url);
        }
        return new Resource(contents);
    }

    static final class Resource implements InputConnection {
        private final byte[] contents;

        Resource(byte[] contents) {
            this.contents = contents;
        }

        public InputStream openInputStream() {
            if (!Phone.hasQuirk("resource-ends-with-zero")) {
                return ResourceStreams.open(contents);
            }
            return new ByteArrayInputStream(contents) {
                public synchronized int read() {
                    return Math.max(super.read(), 0);
                }
            };
        }

        public DataInputStream openDataInputStream() {
            return new DataInputStream(openInputStream());
        }

        public void close() {
        }
    }
}
