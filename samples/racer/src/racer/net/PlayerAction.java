package racer.net;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** The keys that a car's driver holds from a tick of the race on. */
public class PlayerAction extends Message {
    public int car;
    public int tick;
    public int keys;

    public PlayerAction() {
        this(PLAYER_ACTION);
    }

    PlayerAction(int tag) {
        super(tag);
    }

    void write(DataOutputStream out) throws IOException {
        out.writeByte(car);
        out.writeInt(tick);
        out.writeByte(keys);
    }

    void read(DataInputStream in) throws IOException {
        car = in.readUnsignedByte();
        tick = in.readInt();
        keys = in.readUnsignedByte();
    }
}
