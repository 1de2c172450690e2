package java.io;

import softkey.text.Encodings;
import softkey.util.Ranges;

/** As on phones, it takes no more bytes than it needs, so a game may go on reading the stream underneath. */
public class InputStreamReader extends Reader {
    private static final int CHUNK = 2048;
    private static final int LONGEST_CHARACTER = 4;

    private InputStream in;
    private int encoding;
    // The start of a character whose other bytes have not been read.
    private byte[] partial = new byte[LONGEST_CHARACTER * 2];
    private int partialLength;
    private char[] decoded = new char[0];
    private int decodedPosition;
    private boolean streamRanDry;

    public InputStreamReader(InputStream in) {
        super(in);
        this.in = in;
        encoding = Encodings.DEFAULT;
    }

    public InputStreamReader(InputStream in, String encoding) throws UnsupportedEncodingException {
        super(in);
        this.in = in;
        this.encoding = Encodings.find(encoding);
    }

    public int read() throws IOException {
        if (decodedPosition == decoded.length && partialLength == 0 && encoding <= Encodings.UTF_8) {
            int first = stream().read();
            if (first < 0x80 || encoding == Encodings.LATIN_1) {
                return first;
            }
            partial[partialLength++] = (byte) first;
        }
        return fill(1) ? decoded[decodedPosition++] : -1;
    }

    public int read(char[] buffer, int offset, int length) throws IOException {
        stream();
        Ranges.check(buffer.length, offset, length);
        int done = 0;
        while (done < length) {
            if (done > 0 && streamRanDry && !ready()) {
                break;
            }
            if (!fill(Math.min(length - done, CHUNK))) {
                return done == 0 ? -1 : done;
            }
            int taken = Math.min(length - done, decoded.length - decodedPosition);
            System.arraycopy(decoded, decodedPosition, buffer, offset + done, taken);
            decodedPosition += taken;
            done += taken;
        }
        return done;
    }

    public long skip(long count) throws IOException {
        stream();
        return super.skip(count);
    }

    public boolean ready() throws IOException {
        return stream().available() > 0 || decodedPosition < decoded.length;
    }

    public boolean markSupported() {
        return in != null && encoding == Encodings.LATIN_1 && in.markSupported();
    }

    public void mark(int readLimit) throws IOException {
        stream();
        if (!markSupported()) {
            throw new IOException("mark() not supported");
        }
        in.mark(readLimit);
    }

    public void reset() throws IOException {
        stream().reset();
        partialLength = 0;
        decodedPosition = decoded.length;
    }

    public void close() throws IOException {
        InputStream closing = in;
        in = null;
        if (closing != null) {
            closing.close();
        }
    }

    private InputStream stream() throws IOException {
        if (in == null) {
            throw new IOException("Stream closed");
        }
        return in;
    }

    /** Decodes at least one character, reading this many bytes at a time. False at the end of the stream. */
    private boolean fill(int wanted) throws IOException {
        InputStream source = stream();
        while (decodedPosition == decoded.length) {
            if (partial.length < partialLength + wanted) {
                byte[] larger = new byte[wanted + LONGEST_CHARACTER * 2];
                System.arraycopy(partial, 0, larger, 0, partialLength);
                partial = larger;
            }
            int count = source.read(partial, partialLength, wanted);
            streamRanDry = count < wanted;
            if (count < 0 && partialLength == 0) {
                return false;
            }
            partialLength += Math.max(count, 0);
            int whole = count < 0 ? partialLength : Encodings.wholeLength(encoding, partial, partialLength);
            decoded = Encodings.decode(encoding, partial, 0, whole);
            decodedPosition = 0;
            if (encoding == Encodings.UTF_16 && whole >= 2) {
                boolean littleEndian = partial[0] == (byte) 0xff && partial[1] == (byte) 0xfe;
                encoding = littleEndian ? Encodings.UTF_16LE : Encodings.UTF_16BE;
            }
            partialLength -= whole;
            System.arraycopy(partial, whole, partial, 0, partialLength);
        }
        return true;
    }
}
