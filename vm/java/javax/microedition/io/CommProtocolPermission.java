package javax.microedition.io;

public final class CommProtocolPermission extends ProtocolPermission {
    private static final String[] OPTIONS = {
            ";baudrate=", ";bitsperchar=", ";stopbits=", ";parity=", ";blocking=", ";autocts=", ";autorts="};

    public CommProtocolPermission(String uri) {
        super(normal(uri));
    }

    boolean covers(ProtocolPermission other) {
        for (int i = 0; i < OPTIONS.length; i++) {
            if (option(getName(), i).length() > 0 && !option(getName(), i).equals(option(other.getName(), i))) {
                return false;
            }
        }
        String port = part(getName(), 0);
        return port.endsWith("*") ? other.getName().startsWith(port.substring(0, port.length() - 1))
                                  : part(other.getName(), 0).equals(port);
    }

    private static String normal(String uri) {
        String normal = "comm:" + part(afterScheme(uri, "comm:"), 0);
        if (normal.equals("comm:") || normal.startsWith("comm:;")) {
            throw new IllegalArgumentException("No port in " + uri);
        }
        for (int i = 0; i < OPTIONS.length; i++) {
            normal += option(uri, i);
        }
        return normal;
    }

    /** Its last occurrence, with its name, or nothing. */
    private static String option(String uri, int which) {
        String found = "";
        for (int at = uri.indexOf(OPTIONS[which]); at >= 0; at = uri.indexOf(OPTIONS[which], at + 1)) {
            found = part(uri, at);
        }
        return found;
    }

    private static String part(String uri, int start) {
        int end = uri.indexOf(';', start + 1);
        return uri.substring(start, end < 0 ? uri.length() : end);
    }
}
