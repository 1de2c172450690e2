package softkey.util;

import java.security.Permission;
import java.security.PermissionCollection;
import java.util.Enumeration;
import java.util.PropertyPermission;
import java.util.Vector;
import javax.microedition.io.FileProtocolPermission;

/** Permissions of one class, and what those classes have in common. */
public final class PermissionList extends PermissionCollection {
    private final Class kind;
    private final Vector members = new Vector();

    public PermissionList(Class kind) {
        this.kind = kind;
    }

    public static boolean same(Permission permission, Object other) {
        return other != null && other.getClass() == permission.getClass()
                && ((Permission) other).getName().equals(permission.getName())
                && ((Permission) other).getActions().equals(permission.getActions());
    }

    /** Turns a list of actions into "read", "write" or "read,write". */
    public static String readAndWrite(String list) {
        String rest = list.toLowerCase() + ",";
        String actions = null;
        for (int comma = rest.indexOf(','); comma >= 0; comma = rest.indexOf(',')) {
            String word = rest.substring(0, comma).trim();
            if (!word.equals("read") && !word.equals("write")) {
                throw new IllegalArgumentException("Unknown action in \"" + list + "\"");
            }
            actions = actions == null || actions.equals(word) ? word : "read,write";
            rest = rest.substring(comma + 1);
        }
        return actions;
    }

    public void add(Permission permission) {
        if (isReadOnly()) {
            throw new SecurityException("The collection is read-only");
        }
        if (permission.getClass() != kind) {
            throw new IllegalArgumentException("Not a " + kind.getName());
        }
        members.addElement(permission);
    }

    public boolean implies(Permission permission) {
        // Reading and writing may be granted by different members.
        if (permission instanceof PropertyPermission && permission.getActions().indexOf(',') > 0) {
            return anyImplies(new PropertyPermission(permission.getName(), "read"))
                    && anyImplies(new PropertyPermission(permission.getName(), "write"));
        }
        if (permission instanceof FileProtocolPermission && permission.getActions().indexOf(',') > 0) {
            return anyImplies(new FileProtocolPermission(permission.getName(), "read"))
                    && anyImplies(new FileProtocolPermission(permission.getName(), "write"));
        }
        return anyImplies(permission);
    }

    public Enumeration elements() {
        return members.elements();
    }

    private boolean anyImplies(Permission permission) {
        for (int i = 0; i < members.size(); i++) {
            if (((Permission) members.elementAt(i)).implies(permission)) {
                return true;
            }
        }
        return false;
    }
}
