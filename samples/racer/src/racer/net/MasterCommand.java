package racer.net;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** From the Master to a Slave. Each kind uses only the fields that its comment names. */
public final class MasterCommand extends Message {
    /** payload: another Slave's PlayerAction or PlayerState. */
    public static final int MASTER_RETRANSMITMSG = 0;
    /** echoedTime: from SLAVE_NETSYNCHRONIZE; time: the Master's clock. */
    public static final int MASTER_RE_NETSYNCHRONIZE = 1;
    /** time: the start, by the Master's clock; car: the Slave's; laps; people: how many are players; names. */
    public static final int MASTER_START = 2;
    /** car: whose driver has gone. */
    public static final int MASTER_PLAYER_LEFT = 3;
    /** order: the cars, from the winner down; millis: their times, or 0. */
    public static final int MASTER_RESULTS = 4;

    public int kind;
    public byte[] payload;
    public long time;
    public long echoedTime;
    public int car;
    public int laps;
    public int people;
    public String[] names;
    public int[] order;
    public int[] millis;

    public MasterCommand() {
        super(MASTER_COMMAND);
    }

    public MasterCommand(int kind) {
        this();
        this.kind = kind;
    }

    void write(DataOutputStream out) throws IOException {
        out.writeByte(kind);
        switch (kind) {
        case MASTER_RETRANSMITMSG:
            out.write(payload);
            break;
        case MASTER_RE_NETSYNCHRONIZE:
            out.writeLong(echoedTime);
            out.writeLong(time);
            break;
        case MASTER_START:
            out.writeLong(time);
            out.write(new byte[] {(byte) car, (byte) laps, (byte) people, (byte) names.length});
            for (int i = 0; i < names.length; i++) {
                out.writeUTF(names[i]);
            }
            break;
        case MASTER_PLAYER_LEFT:
            out.writeByte(car);
            break;
        default:
            out.writeByte(order.length);
            for (int i = 0; i < order.length; i++) {
                out.writeByte(order[i]);
                out.writeInt(millis[i]);
            }
        }
    }

    void read(DataInputStream in) throws IOException {
        kind = in.readByte();
        switch (kind) {
        case MASTER_RETRANSMITMSG:
            payload = new byte[in.available()];
            in.readFully(payload);
            break;
        case MASTER_RE_NETSYNCHRONIZE:
            echoedTime = in.readLong();
            time = in.readLong();
            break;
        case MASTER_START:
            time = in.readLong();
            car = in.readUnsignedByte();
            laps = in.readUnsignedByte();
            people = in.readUnsignedByte();
            names = new String[in.readUnsignedByte()];
            for (int i = 0; i < names.length; i++) {
                names[i] = in.readUTF();
            }
            break;
        case MASTER_PLAYER_LEFT:
            car = in.readUnsignedByte();
            break;
        case MASTER_RESULTS:
            order = new int[in.readUnsignedByte()];
            millis = new int[order.length];
            for (int i = 0; i < order.length; i++) {
                order[i] = in.readUnsignedByte();
                millis[i] = in.readInt();
            }
            break;
        default:
            throw new IOException("unknown Master command " + kind);
        }
    }
}
