package java.security;

import softkey.util.PermissionList;

public abstract class BasicPermission extends Permission {
    public BasicPermission(String name) {
        super(name);
        if (name.length() == 0) {
            throw new IllegalArgumentException("Empty name");
        }
    }

    public BasicPermission(String name, String actions) {
        this(name);
    }

    public boolean implies(Permission other) {
        if (other == null || other.getClass() != getClass()) {
            return false;
        }
        String name = getName();
        boolean wildcard = name.equals("*") || name.endsWith(".*");
        return wildcard ? other.getName().length() >= name.length()
                        && other.getName().regionMatches(false, 0, name, 0, name.length() - 1)
                        : other.getName().equals(name);
    }

    public boolean equals(Object other) {
        return PermissionList.same(this, other);
    }

    public int hashCode() {
        return getName().hashCode();
    }

    public String getActions() {
        return "";
    }

    public PermissionCollection newPermissionCollection() {
        return new PermissionList(getClass());
    }
}
