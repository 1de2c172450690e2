package java.security;

import java.util.PropertyPermission;
import javax.microedition.io.GCFPermission;

/** A game may read properties, exit, and try any connection: one that the user has not allowed fails when opened. */
public final class AccessController {
    private AccessController() {
    }

    public static void checkPermission(Permission permission) throws AccessControlException {
        boolean granted = permission instanceof GCFPermission || permission instanceof RuntimePermission
                || permission.getActions().equals("read") && permission instanceof PropertyPermission;
        if (!granted) {
            throw new AccessControlException("Access denied: " + permission, permission);
        }
    }
}
