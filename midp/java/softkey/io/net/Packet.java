package softkey.io.net;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Datagram;
import softkey.io.Url;

/** Reading and writing share one position. Writing extends the length up to it. */
final class Packet extends DataInputStream implements Datagram {
    private final DataOutputStream out = new DataOutputStream(new Sink());
    private String address;
    byte[] data;
    int offset;
    int length;
    int position;

    Packet() {
        super(null);
        in = new Source();
    }

    public String getAddress() {
        return address;
    }

    public byte[] getData() {
        return data;
    }

    public int getLength() {
        return length;
    }

    public int getOffset() {
        return offset;
    }

    public void setAddress(String address) {
        Url url = new Url(address);
        url.requireHostAndPort();
        if (!url.scheme.equals("datagram")) {
            throw new IllegalArgumentException("Not a datagram address: " + address);
        }
        this.address = address;
    }

    public void setAddress(Datagram reference) {
        setAddress(reference.getAddress());
    }

    public void setLength(int length) {
        place(data, offset, length);
    }

    public void setData(byte[] buffer, int offset, int length) {
        place(buffer, offset, length);
        position = 0;
    }

    public void reset() {
        setData(data, 0, 0);
    }

    public void write(int value) throws IOException {
        out.write(value);
    }

    public void write(byte[] bytes) throws IOException {
        out.write(bytes);
    }

    public void write(byte[] bytes, int start, int count) throws IOException {
        out.write(bytes, start, count);
    }

    public void writeBoolean(boolean value) throws IOException {
        out.writeBoolean(value);
    }

    public void writeByte(int value) throws IOException {
        out.writeByte(value);
    }

    public void writeShort(int value) throws IOException {
        out.writeShort(value);
    }

    public void writeChar(int value) throws IOException {
        out.writeChar(value);
    }

    public void writeInt(int value) throws IOException {
        out.writeInt(value);
    }

    public void writeLong(long value) throws IOException {
        out.writeLong(value);
    }

    public void writeFloat(float value) throws IOException {
        out.writeFloat(value);
    }

    public void writeDouble(double value) throws IOException {
        out.writeDouble(value);
    }

    public void writeChars(String text) throws IOException {
        out.writeChars(text);
    }

    public void writeUTF(String text) throws IOException {
        out.writeUTF(text);
    }

    private void place(byte[] buffer, int start, int count) {
        if (buffer == null || (start | count) < 0 || count > buffer.length - start) {
            throw new IllegalArgumentException("The range is outside the buffer");
        }
        data = buffer;
        offset = start;
        length = count;
    }

    final class Source extends InputStream {
        public int read() {
            return position < length ? data[offset + position++] & 0xff : -1;
        }
    }

    final class Sink extends OutputStream {
        public void write(int value) throws IOException {
            if (offset + position >= data.length) {
                throw new IOException("The datagram is full");
            }
            data[offset + position++] = (byte) value;
            length = position;
        }
    }
}
