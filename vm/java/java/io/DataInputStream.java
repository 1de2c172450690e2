package java.io;

import softkey.util.Ranges;

public class DataInputStream extends InputStream implements DataInput {
    private static final ByteArrayInputStream NO_MEMORY = new ByteArrayInputStream(new byte[0]);
    private static final Class EXACT_CLASS = new DataInputStream().getClass();

    protected InputStream in;
    // Games load their data a number at a time. Where the bytes are in memory and no subclass could tell, they are
    // taken from there without a call for each. Otherwise this is empty, and every read falls through to the stream.
    private ByteArrayInputStream memory = NO_MEMORY;

    public DataInputStream(InputStream in) {
        this.in = in;
        if (in != null && getClass() == EXACT_CLASS) {
            if (in.getClass() == NO_MEMORY.getClass()) {
                memory = (ByteArrayInputStream) in;
            } else if (in.getClass() == EXACT_CLASS) {
                memory = ((DataInputStream) in).memory;
            }
        }
    }

    private DataInputStream() {
    }

    public int read() throws IOException {
        ByteArrayInputStream source = memory;
        if (source.pos < source.count) {
            return source.buf[source.pos++] & 0xff;
        }
        return in.read();
    }

    public final int read(byte[] buffer) throws IOException {
        return in.read(buffer, 0, buffer.length);
    }

    public final int read(byte[] buffer, int offset, int length) throws IOException {
        return in.read(buffer, offset, length);
    }

    public final void readFully(byte[] buffer) throws IOException {
        readFully(buffer, 0, buffer.length);
    }

    public final void readFully(byte[] buffer, int offset, int length) throws IOException {
        Ranges.check(buffer.length, offset, length);
        for (int done = 0; done < length;) {
            int count = in.read(buffer, offset + done, length - done);
            if (count < 0) {
                throw new EOFException();
            }
            done += count;
        }
    }

    public final int skipBytes(int count) throws IOException {
        int done = 0;
        while (done < count) {
            long skipped = in.skip(count - done);
            if (skipped <= 0) {
                break;
            }
            done += (int) skipped;
        }
        return done;
    }

    public final boolean readBoolean() throws IOException {
        return readByte() != 0;
    }

    public final byte readByte() throws IOException {
        ByteArrayInputStream source = memory;
        if (source.pos < source.count) {
            return source.buf[source.pos++];
        }
        return (byte) next();
    }

    public final int readUnsignedByte() throws IOException {
        ByteArrayInputStream source = memory;
        if (source.pos < source.count) {
            return source.buf[source.pos++] & 0xff;
        }
        return next();
    }

    public final short readShort() throws IOException {
        ByteArrayInputStream source = memory;
        int at = source.pos;
        if (source.count - at >= 2) {
            byte[] bytes = source.buf;
            source.pos = at + 2;
            return (short) (bytes[at] << 8 | bytes[at + 1] & 0xff);
        }
        return (short) (next() << 8 | next());
    }

    public final int readUnsignedShort() throws IOException {
        return readShort() & 0xffff;
    }

    public final char readChar() throws IOException {
        return (char) readShort();
    }

    public final int readInt() throws IOException {
        ByteArrayInputStream source = memory;
        int at = source.pos;
        if (source.count - at >= 4) {
            source.pos = at + 4;
            return intAt(source.buf, at);
        }
        return next() << 24 | next() << 16 | next() << 8 | next();
    }

    public final long readLong() throws IOException {
        return (long) readInt() << 32 | readInt() & 0xffffffffL;
    }

    public final float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    public final double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }

    public final String readUTF() throws IOException {
        return readUTF(this);
    }

    public static final String readUTF(DataInput input) throws IOException {
        byte[] bytes = new byte[input.readUnsignedShort()];
        input.readFully(bytes, 0, bytes.length);
        return decodeUtf(bytes);
    }

    public long skip(long count) throws IOException {
        return in.skip(count);
    }

    public int available() throws IOException {
        return in.available();
    }

    public void close() throws IOException {
        in.close();
    }

    public void mark(int readLimit) {
        in.mark(readLimit);
    }

    public void reset() throws IOException {
        in.reset();
    }

    public boolean markSupported() {
        return in.markSupported();
    }

    // CLDC reads numbers through read(), and games override that to decrypt their files.
    private int next() throws IOException {
        int value = read();
        if (value < 0) {
            throw new EOFException();
        }
        return value;
    }

    private static native int intAt(byte[] bytes, int offset);

    private static native String decodeUtf(byte[] bytes) throws UTFDataFormatException;
}
