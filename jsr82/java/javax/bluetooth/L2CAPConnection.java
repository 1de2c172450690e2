package javax.bluetooth;

import java.io.IOException;
import javax.microedition.io.Connection;

public interface L2CAPConnection extends Connection {
    int DEFAULT_MTU = 672;
    int MINIMUM_MTU = 48;

    int getReceiveMTU() throws IOException;

    int getTransmitMTU() throws IOException;

    boolean ready() throws IOException;

    int receive(byte[] buffer) throws IOException;

    void send(byte[] packet) throws IOException;
}
