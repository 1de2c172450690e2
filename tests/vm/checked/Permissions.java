import java.security.AccessController;
import java.security.Permission;
import java.security.PermissionCollection;
import java.util.PropertyPermission;
import javax.microedition.io.CommProtocolPermission;
import javax.microedition.io.DatagramProtocolPermission;
import javax.microedition.io.FileProtocolPermission;
import javax.microedition.io.HttpProtocolPermission;
import javax.microedition.io.HttpsProtocolPermission;
import javax.microedition.io.SSLProtocolPermission;
import javax.microedition.io.SocketProtocolPermission;

/** Most expected values are the examples in CLDC 1.1.1's own pages. */
public final class Permissions extends Cases {
    public static void main(String[] arguments) {
        Check.equal("range", "ssl://a.example:0-65535", new SSLProtocolPermission("SSL://A.example:*").getURI());
        Check.equal("open range", "socket://a:8000-65535", new SocketProtocolPermission("socket://a:08000-").getURI());
        Check.equal("server", "datagram://:1024-65535", new DatagramProtocolPermission("datagram://:").getURI());
        Check.equal("usual port", "http://a/", new HttpProtocolPermission("http://a:80").getURI());
        Check.equal("one port", "http://a:8080/", new HttpProtocolPermission("http://a:8080-8080").getURI());
        Check.equal("file", "file:///a/b", new FileProtocolPermission("file://localhost/a/b", "read").getURI());
        Check.equal("options", "comm:p;baudrate=6;stopbits=1",
                new CommProtocolPermission("comm:p;baudrate=3;stopbits=1;baudrate=6").getURI());

        narrows(new HttpProtocolPermission("http://*.example:*"), new HttpProtocolPermission("http://*.a.example/x"));
        narrows(new SocketProtocolPermission("socket://:*"), new SocketProtocolPermission("socket://"));
        narrows(new CommProtocolPermission("comm:port*"), new CommProtocolPermission("comm:port1;baudrate=300"));
        narrows(new FileProtocolPermission("file:/a/-", "read"), new FileProtocolPermission("file:/a/*", "read"));
        narrows(new FileProtocolPermission("file:/a/*", "read"), new FileProtocolPermission("file:/a/b", "read"));
        narrows(new PropertyPermission("a", "Write, read"), new PropertyPermission("a", "read"));
        narrows(new RuntimePermission("a.*"), new RuntimePermission("a.b"));

        Permission both = new PropertyPermission("a.b", "read,write");
        PermissionCollection granted = both.newPermissionCollection();
        granted.add(new PropertyPermission("*", "read"));
        Check.that("half granted", !granted.implies(both));
        granted.add(new PropertyPermission("a.*", "write"));
        Check.that("granted in two parts", granted.implies(both));
        new Permissions().check("case",
                new String[] {"IllegalArgumentException", "IllegalArgumentException", "IllegalArgumentException",
                        "AccessControlException", "granted"});
        Check.done();
    }

    static void narrows(Permission wide, Permission narrow) {
        Check.that(wide + " over " + narrow, wide.implies(narrow) && !narrow.implies(wide) && !wide.equals(narrow));
    }

    protected Object run(int index) {
        switch (index) {
        case 0: return new HttpProtocolPermission("http://*example");
        case 1: return new HttpsProtocolPermission("http://example");
        case 2: return new PropertyPermission("a", "erase");
        case 3: AccessController.checkPermission(new PropertyPermission("a", "write")); return "granted";
        case 4: AccessController.checkPermission(new PropertyPermission("a", "read")); return "granted";
        default: return NO_MORE;
        }
    }
}
