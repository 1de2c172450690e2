package racer.net;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** What the four message classes share. The first byte of each says which class it is. */
public abstract class Message implements EM3DSerialization {
    public static final int PLAYER_ACTION = 0;
    public static final int PLAYER_STATE = 1;
    public static final int MASTER_COMMAND = 2;
    public static final int SLAVE_COMMAND = 3;

    private final int tag;

    Message(int tag) {
        this.tag = tag;
    }

    public final byte[] serialize() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            bytes.write(tag);
            write(new DataOutputStream(bytes));
        } catch (IOException impossibleInMemory) {
            throw new IllegalStateException(impossibleInMemory.toString());
        }
        return bytes.toByteArray();
    }

    public final void deserialize(byte[] data) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(data));
        if (in.readByte() != tag) {
            throw new IOException("a message of the wrong class");
        }
        read(in);
    }

    abstract void write(DataOutputStream out) throws IOException;

    abstract void read(DataInputStream in) throws IOException;
}
