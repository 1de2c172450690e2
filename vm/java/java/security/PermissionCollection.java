package java.security;

import java.util.Enumeration;

public abstract class PermissionCollection {
    private boolean readOnly;

    public PermissionCollection() {
    }

    public abstract void add(Permission permission);

    public abstract boolean implies(Permission permission);

    public abstract Enumeration elements();

    public void setReadOnly() {
        readOnly = true;
    }

    public boolean isReadOnly() {
        return readOnly;
    }

    public String toString() {
        StringBuffer text = new StringBuffer(super.toString() + " (\n");
        for (Enumeration all = elements(); all.hasMoreElements();) {
            text.append(' ').append(all.nextElement()).append('\n');
        }
        return text.append(")\n").toString();
    }
}
