package racer.net;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** A car as its owner had it at a tick, keys included. The other phones correct their copies by it. */
public final class PlayerState extends PlayerAction {
    public int segment;
    public int finishMillis;
    public float x;
    public float z;
    public float heading;
    public float velocityX;
    public float velocityZ;
    public float steering;
    public float boost;

    public PlayerState() {
        super(PLAYER_STATE);
    }

    void write(DataOutputStream out) throws IOException {
        super.write(out);
        out.writeShort(segment);
        out.writeInt(finishMillis);
        out.writeFloat(x);
        out.writeFloat(z);
        out.writeFloat(heading);
        out.writeFloat(velocityX);
        out.writeFloat(velocityZ);
        out.writeFloat(steering);
        out.writeFloat(boost);
    }

    void read(DataInputStream in) throws IOException {
        super.read(in);
        segment = in.readShort();
        finishMillis = in.readInt();
        x = in.readFloat();
        z = in.readFloat();
        heading = in.readFloat();
        velocityX = in.readFloat();
        velocityZ = in.readFloat();
        steering = in.readFloat();
        boost = in.readFloat();
    }
}
