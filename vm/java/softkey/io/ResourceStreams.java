package softkey.io;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.InputStream;

public final class ResourceStreams {
    private ResourceStreams() {
    }

    /** Games count on one read filling the buffer, on an exact available(), and on casting to DataInputStream. */
    public static InputStream open(byte[] contents) {
        return new DataInputStream(new ByteArrayInputStream(contents));
    }
}
