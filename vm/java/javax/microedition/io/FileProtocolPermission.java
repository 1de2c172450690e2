package javax.microedition.io;

import softkey.util.PermissionList;

public final class FileProtocolPermission extends ProtocolPermission {
    private final String actions;

    public FileProtocolPermission(String uri, String actions) {
        super(normal(uri));
        this.actions = PermissionList.readAndWrite(actions);
    }

    public String getActions() {
        return actions;
    }

    boolean covers(ProtocolPermission other) {
        String mine = getName().toLowerCase();
        String theirs = other.getName().toLowerCase();
        String folder = mine.substring(0, mine.length() - 1);
        boolean below = theirs.startsWith(folder) && theirs.length() > folder.length();
        boolean directlyBelow = below && theirs.indexOf('/', folder.length()) < 0 && !theirs.endsWith("/-");
        return actions.indexOf(other.getActions()) >= 0
                && (mine.equals(theirs) || mine.endsWith("/-") && below || mine.endsWith("/*") && directlyBelow);
    }

    private static String normal(String uri) {
        String path = afterScheme(uri, "file:");
        if (path.startsWith("//")) {
            path = path.substring(path.regionMatches(true, 0, "//localhost/", 0, 12) ? 11 : 2);
        }
        if (!path.startsWith("/")) {
            throw new IllegalArgumentException("Not an absolute local path: " + uri);
        }
        return "file://" + path;
    }
}
