package javax.microedition.io;

public final class HttpProtocolPermission extends HostPermission {
    public HttpProtocolPermission(String uri) {
        super(new Target(uri, "http", 80, false));
    }
}
