import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** Writes a saved game through data streams, and reads it back. */
public class SaveData extends Kernel {
    long run() throws IOException {
        long sum = 0;
        for (int round = 0; round < 1500; round++) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            for (int i = 0; i < 100; i++) {
                out.writeInt(round * i);
                out.writeShort(i);
                out.writeByte(round);
                out.writeBoolean(i % 3 == 0);
                if (i % 10 == 0) {
                    out.writeLong(sum);
                    out.writeUTF("Player One");
                }
            }
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
            for (int i = 0; i < 100; i++) {
                sum += in.readInt() + in.readShort() + in.readByte() + (in.readBoolean() ? 1 : 0);
                if (i % 10 == 0) {
                    sum ^= in.readLong() >> 3 + in.readUTF().length();
                }
            }
        }
        return sum;
    }
}
