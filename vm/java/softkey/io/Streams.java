package softkey.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

public final class Streams {
    private static final int BLOCK = 4096;

    private Streams() {
    }

    /** Only the heap limits the size. */
    public static byte[] readAll(InputStream in) throws IOException {
        return readAll(in, Integer.MAX_VALUE);
    }

    /** A read that gives nothing counts as the end, so that a game's faulty stream cannot spin here for ever. */
    public static byte[] readAll(InputStream in, int maxBytes) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] block = new byte[BLOCK];
        for (int count = in.read(block, 0, BLOCK); count > 0; count = in.read(block, 0, BLOCK)) {
            if (count > maxBytes - all.size()) {
                throw new IOException("the stream is over the limit of " + (maxBytes >> 20) + " MiB");
            }
            all.write(block, 0, count);
        }
        return all.toByteArray();
    }
}
