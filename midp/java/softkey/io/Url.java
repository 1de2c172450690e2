package softkey.io;

/** The parts of scheme://host:port/path?query#ref. The host may be empty; other absent parts are null or -1. */
public final class Url {
    public final String text;
    public final String scheme;
    public final String host;
    public final int port;
    public final String path;
    public final String query;
    public final String ref;

    public Url(String text) {
        this.text = text;
        int colon = text == null ? -1 : text.indexOf(':');
        if (colon < 0 || !text.startsWith("//", colon + 1)) {
            throw new IllegalArgumentException("Malformed URL " + text);
        }
        scheme = text.substring(0, colon).toLowerCase();
        String rest = text.substring(colon + 3).trim();
        ref = after(rest, '#');
        rest = before(rest, '#');
        query = after(rest, '?');
        rest = before(rest, '?');
        path = rest.indexOf('/') < 0 ? null : "/" + after(rest, '/');
        // Handsets took options of their own after a semicolon.
        String authority = before(before(rest, '/'), ';');
        int portColon = authority.indexOf(':', Math.max(authority.indexOf(']'), authority.indexOf('@')));
        host = portColon < 0 ? authority : authority.substring(0, portColon);
        String digits = portColon < 0 ? "" : authority.substring(portColon + 1);
        port = digits.length() == 0 ? -1 : Integer.parseInt(digits);
        if (port > 0xffff || digits.startsWith("-") || host.indexOf(' ') >= 0) {
            throw new IllegalArgumentException("Malformed host or port in " + text);
        }
    }

    public void requireHostAndPort() {
        if (host.length() == 0 || port < 0) {
            throw new IllegalArgumentException("No host and port in " + text);
        }
    }

    public String authority() {
        return port < 0 ? host : host + ":" + port;
    }

    private static String before(String text, char separator) {
        int index = text.indexOf(separator);
        return index < 0 ? text : text.substring(0, index);
    }

    private static String after(String text, char separator) {
        int index = text.indexOf(separator);
        return index < 0 ? null : text.substring(index + 1);
    }
}
