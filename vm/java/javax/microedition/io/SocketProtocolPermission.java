package javax.microedition.io;

public final class SocketProtocolPermission extends HostPermission {
    public SocketProtocolPermission(String uri) {
        super(new Target(uri, "socket", NO_USUAL_PORT, true));
    }
}
