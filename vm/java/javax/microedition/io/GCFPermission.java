package javax.microedition.io;

import java.security.Permission;

public abstract class GCFPermission extends Permission {
    public GCFPermission(String uri) {
        super(withLowerScheme(uri));
    }

    public String getURI() {
        return getName();
    }

    public String getProtocol() {
        return getName().substring(0, getName().indexOf(':'));
    }

    private static String withLowerScheme(String uri) {
        int colon = uri.indexOf(':');
        if (colon < 1) {
            throw new IllegalArgumentException("No scheme in " + uri);
        }
        return uri.substring(0, colon).toLowerCase() + uri.substring(colon);
    }
}
