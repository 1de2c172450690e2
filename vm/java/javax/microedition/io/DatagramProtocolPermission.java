package javax.microedition.io;

public final class DatagramProtocolPermission extends HostPermission {
    public DatagramProtocolPermission(String uri) {
        super(new Target(uri, "datagram", NO_USUAL_PORT, true));
    }
}
