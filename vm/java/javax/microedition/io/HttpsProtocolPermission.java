package javax.microedition.io;

public final class HttpsProtocolPermission extends HostPermission {
    public HttpsProtocolPermission(String uri) {
        super(new Target(uri, "https", 443, false));
    }
}
