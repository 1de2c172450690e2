package java.util;

import java.security.BasicPermission;
import java.security.Permission;
import softkey.util.PermissionList;

public final class PropertyPermission extends BasicPermission {
    private final String actions;

    public PropertyPermission(String name, String actions) {
        super(name);
        this.actions = PermissionList.readAndWrite(actions == null ? "" : actions);
    }

    public boolean implies(Permission other) {
        return super.implies(other) && actions.indexOf(other.getActions()) >= 0;
    }

    public String getActions() {
        return actions;
    }
}
