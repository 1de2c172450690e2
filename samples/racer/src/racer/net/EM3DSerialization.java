package racer.net;

import java.io.IOException;

/** Something that crosses the radio. */
public interface EM3DSerialization {
    byte[] serialize();

    void deserialize(byte[] data) throws IOException;
}
