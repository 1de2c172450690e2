package softkey.obex;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Vector;
import javax.microedition.io.Connector;
import softkey.bluetooth.Channel;
import softkey.bluetooth.SerialConnection;

/** Sends and receives OBEX packets on an RFCOMM channel. */
abstract class Session extends Channel {
    static final byte[] NO_FIELDS = {};
    private static final int MAX_PACKET = 8192;
    private static final int MIN_PACKET = 255;
    /** Version 1.0, no flags, and the longest packet that this end takes. */
    static final byte[] CONNECT_FIELDS = {0x10, 0, MAX_PACKET >> 8, MAX_PACKET & 0xFF};

    final Authentication authentication = new Authentication();
    private final DataInputStream in;
    private final OutputStream out;
    private int maxPacket = MAX_PACKET;

    Session(int id) throws IOException {
        super(id, Connector.READ_WRITE);
        SerialConnection channel = new SerialConnection(id, Connector.READ_WRITE);
        in = channel.openDataInputStream();
        out = channel.openOutputStream();
    }

    /** Takes the peer's limit from a CONNECT request or response. */
    final void negotiate(Packet connect) {
        int theirs = (connect.content[2] & 0xFF) << 8 | connect.content[3] & 0xFF;
        maxPacket = Math.max(MIN_PACKET, Math.min(theirs, MAX_PACKET));
    }

    /** How much a packet can hold after its prefix. */
    final int room() {
        return maxPacket - Packet.PREFIX;
    }

    /** Throws IOException if the headers do not fit in one packet. */
    final void send(int code, byte[] fields, Vector headers) throws IOException {
        ByteQueue content = new ByteQueue();
        content.add(fields);
        for (int i = 0; i < headers.size(); i++) {
            content.add((byte[]) headers.elementAt(i));
        }
        requireFit(content.size());
        requireOpen();
        int length = Packet.PREFIX + content.size();
        out.write(new byte[] {(byte) code, (byte) (length >> 8), (byte) length});
        out.write(content.takeAll());
        out.flush();
    }

    final void requireFit(int size) throws IOException {
        if (size > room()) {
            throw new IOException("The headers are longer than an OBEX packet of " + maxPacket + " bytes");
        }
    }

    final Packet receive() throws IOException {
        int code = in.readUnsignedByte();
        int length = in.readUnsignedShort();
        if (length < Packet.PREFIX) {
            throw new IOException("An OBEX packet is shorter than its own prefix");
        }
        byte[] content = new byte[length - Packet.PREFIX];
        in.readFully(content);
        return new Packet(code, content, fieldBytes(code, content.length));
    }

    /** How many bytes come before the headers of a packet that has arrived. */
    abstract int fieldBytes(int code, int contentLength);
}
