package javax.microedition.io;

import java.security.Permission;
import java.security.PermissionCollection;
import softkey.util.PermissionList;

/** What the platform's own connection permissions share. */
abstract class ProtocolPermission extends GCFPermission {
    ProtocolPermission(String normalUri) {
        super(normalUri);
    }

    static String afterScheme(String uri, String prefix) {
        if (!uri.regionMatches(true, 0, prefix, 0, prefix.length())) {
            throw new IllegalArgumentException(uri + " does not start with " + prefix);
        }
        return uri.substring(prefix.length());
    }

    abstract boolean covers(ProtocolPermission ofSameClass);

    public final boolean implies(Permission other) {
        return other != null && other.getClass() == getClass() && covers((ProtocolPermission) other);
    }

    public final boolean equals(Object other) {
        return PermissionList.same(this, other);
    }

    public final int hashCode() {
        return getName().hashCode();
    }

    public String getActions() {
        return "";
    }

    public final PermissionCollection newPermissionCollection() {
        return new PermissionList(getClass());
    }
}
