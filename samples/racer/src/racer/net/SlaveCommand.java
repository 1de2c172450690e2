package racer.net;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** From a Slave to the Master. */
public final class SlaveCommand extends Message {
    /** time: the Slave's clock. */
    public static final int SLAVE_NETSYNCHRONIZE = 0;
    /** time: from MASTER_RE_NETSYNCHRONIZE, so that the Master can time the round trip too. */
    public static final int SLAVE_NETSYNCHRONIZE2 = 1;
    /** name: the player's. The Slave knows the Master's clock, and can start. */
    public static final int SLAVE_READY = 2;

    public int kind;
    public long time;
    public String name = "";

    public SlaveCommand() {
        super(SLAVE_COMMAND);
    }

    public SlaveCommand(int kind, long time) {
        this();
        this.kind = kind;
        this.time = time;
    }

    void write(DataOutputStream out) throws IOException {
        out.writeByte(kind);
        out.writeLong(time);
        out.writeUTF(name);
    }

    void read(DataInputStream in) throws IOException {
        kind = in.readByte();
        time = in.readLong();
        name = in.readUTF();
    }
}
