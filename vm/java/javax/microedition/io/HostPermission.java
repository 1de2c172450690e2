package javax.microedition.io;

/** Hosts and a range of ports. Hosts are compared as they are written, without looking them up. */
abstract class HostPermission extends ProtocolPermission {
    static final int NO_USUAL_PORT = -1;

    private final Target target;

    HostPermission(Target target) {
        super(target.uri);
        this.target = target;
    }

    final boolean covers(ProtocolPermission ofSameClass) {
        Target other = ((HostPermission) ofSameClass).target;
        boolean hostFits = target.host.startsWith("*")
                ? other.host.length() > 0 && other.host.endsWith(target.host.substring(1))
                : other.host.equals(target.host);
        return hostFits && target.firstPort <= other.firstPort && other.lastPort <= target.lastPort;
    }

    static final class Target {
        private static final int FIRST_DYNAMIC_PORT = 1024;
        private static final int LAST_PORT = 65535;

        final String uri;
        final String host;
        final int firstPort;
        final int lastPort;

        Target(String given, String scheme, int usualPort, boolean mayListen) {
            String rest = afterScheme(given, scheme + "://");
            int end = 0;
            while (end < rest.length() && "/?#".indexOf(rest.charAt(end)) < 0) {
                end++;
            }
            String authority = rest.substring(0, end);
            int colon = authority.indexOf(':', authority.indexOf(']'));
            host = (colon < 0 ? authority : authority.substring(0, colon)).toLowerCase();
            String ports = colon < 0 ? "" : authority.substring(colon + 1);
            if (ports.length() == 0) {
                ports = host.length() == 0           ? FIRST_DYNAMIC_PORT + "-"
                        : usualPort == NO_USUAL_PORT ? "none"
                                                     : "" + usualPort;
            }
            int dash = ports.indexOf(ports.equals("*") ? '*' : '-');
            firstPort = dash == 0 ? 0 : Integer.parseInt(dash < 0 ? ports : ports.substring(0, dash));
            lastPort = dash == ports.length() - 1 ? LAST_PORT : Integer.parseInt(ports.substring(dash + 1));
            boolean badHost = host.length() == 0
                    ? !mayListen
                    : host.lastIndexOf('*') > 0 || host.startsWith("*") && !(host + ".").startsWith("*.");
            String path = rest.substring(end);
            if (badHost || firstPort > lastPort || lastPort > LAST_PORT
                    || usualPort == NO_USUAL_PORT && path.length() > 0) {
                throw new IllegalArgumentException("Malformed URI " + given);
            }
            String range = firstPort < lastPort ? ":" + firstPort + "-" + lastPort
                    : firstPort == usualPort    ? ""
                                                : ":" + firstPort;
            uri = scheme + "://" + host + range + (usualPort == NO_USUAL_PORT || path.startsWith("/") ? "" : "/")
                    + path;
        }
    }
}
