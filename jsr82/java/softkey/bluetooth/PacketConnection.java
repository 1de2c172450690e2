package softkey.bluetooth;

import java.io.IOException;
import javax.bluetooth.L2CAPConnection;
import javax.microedition.io.Connector;

public final class PacketConnection extends Channel implements L2CAPConnection {
    public PacketConnection(int id, int mode) throws IOException {
        super(id, mode);
    }

    public int getReceiveMTU() throws IOException {
        requireOpen();
        return receiveMtu(id);
    }

    public int getTransmitMTU() throws IOException {
        requireOpen();
        return transmitMtu(id);
    }

    public boolean ready() throws IOException {
        requireMode(Connector.READ);
        return ready(id);
    }

    public int receive(byte[] buffer) throws IOException {
        requireMode(Connector.READ);
        return receive(id, buffer);
    }

    public void send(byte[] packet) throws IOException {
        requireMode(Connector.WRITE);
        send(id, packet);
    }

    private static native int receiveMtu(int id) throws IOException;

    private static native int transmitMtu(int id) throws IOException;

    private static native boolean ready(int id) throws IOException;

    private static native int receive(int id, byte[] buffer) throws IOException;

    private static native void send(int id, byte[] packet) throws IOException;
}
