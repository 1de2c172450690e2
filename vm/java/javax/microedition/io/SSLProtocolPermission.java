package javax.microedition.io;

public final class SSLProtocolPermission extends HostPermission {
    public SSLProtocolPermission(String uri) {
        super(new Target(uri, "ssl", NO_USUAL_PORT, false));
    }
}
