package softkey.media;

import java.io.IOException;
import java.io.InputStream;
import javax.microedition.io.Connector;
import javax.microedition.media.protocol.DataSource;
import javax.microedition.media.protocol.SourceStream;
import softkey.io.Streams;
import softkey.vm.Machine;

/** Fetches a sound's bytes, all at once. */
public final class Sources {
    private static final int MAX_BYTES = 32 << 20;

    private Sources() {
    }

    /** Takes a URL, or as the vendor APIs allow, the path of a resource. */
    public static byte[] read(String locator) throws IOException {
        if (locator.indexOf(':') < 0) {
            byte[] resource = Machine.readResource(locator);
            if (resource == null) {
                throw new IOException("no resource " + locator);
            }
            return resource;
        }
        InputStream stream = Connector.openInputStream(locator);
        try {
            return drain(stream);
        } finally {
            stream.close();
        }
    }

    /** Some games make one player after another from the same stream, so one that is used up starts again. */
    public static byte[] read(InputStream stream) throws IOException {
        byte[] data = drain(stream);
        if (data.length == 0 && stream.markSupported()) {
            try {
                stream.reset();
                return drain(stream);
            } catch (IOException cannotRewind) {
                return data;
            }
        }
        return data;
    }

    public static byte[] read(DataSource source) throws IOException {
        source.start();
        try {
            SourceStream[] streams = source.getStreams();
            if (streams == null || streams.length == 0) {
                throw new IOException("the source has no stream");
            }
            final SourceStream first = streams[0];
            return drain(new InputStream() {
                public int read(byte[] buffer, int offset, int length) throws IOException {
                    return first.read(buffer, offset, length);
                }

                public int read() throws IOException {
                    byte[] one = new byte[1];
                    return read(one, 0, 1) < 1 ? -1 : one[0] & 0xFF;
                }
            });
        } finally {
            source.stop();
        }
    }

    private static byte[] drain(InputStream stream) throws IOException {
        return Streams.readAll(stream, MAX_BYTES);
    }
}
