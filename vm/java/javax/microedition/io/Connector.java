package javax.microedition.io;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import softkey.io.ProtocolHandler;
import softkey.vm.Machine;

public class Connector {
    public static final int READ = 1;
    public static final int WRITE = 2;
    public static final int READ_WRITE = 3;

    private Connector() {
    }

    public static Connection open(String url) throws IOException {
        return open(url, READ_WRITE, false);
    }

    public static Connection open(String url, int mode) throws IOException {
        return open(url, mode, false);
    }

    public static Connection open(String url, int mode, boolean timeouts) throws IOException {
        int colon = url == null ? -1 : url.indexOf(':');
        if (colon < 1) {
            throw new IllegalArgumentException("No scheme in the URL " + url);
        }
        if (mode < READ || mode > READ_WRITE) {
            throw new IllegalArgumentException("Unknown mode " + mode);
        }
        return handlerOf(url.substring(0, colon).toLowerCase()).open(url, mode, timeouts);
    }

    public static DataInputStream openDataInputStream(String url) throws IOException {
        Connection connection = open(url, READ);
        try {
            if (!(connection instanceof InputConnection)) {
                throw new IllegalArgumentException(url + " is not a stream that can be read");
            }
            return ((InputConnection) connection).openDataInputStream();
        } finally {
            connection.close();
        }
    }

    public static DataOutputStream openDataOutputStream(String url) throws IOException {
        Connection connection = open(url, WRITE);
        try {
            if (!(connection instanceof OutputConnection)) {
                throw new IllegalArgumentException(url + " is not a stream that can be written");
            }
            return ((OutputConnection) connection).openDataOutputStream();
        } finally {
            connection.close();
        }
    }

    public static InputStream openInputStream(String url) throws IOException {
        return openDataInputStream(url);
    }

    public static OutputStream openOutputStream(String url) throws IOException {
        return openDataOutputStream(url);
    }

    private static ProtocolHandler handlerOf(String scheme) throws IOException {
        for (int i = 0; i < scheme.length(); i++) {
            char next = scheme.charAt(i);
            if ((next < 'a' || next > 'z') && (i == 0 || "0123456789+-.".indexOf(next) < 0)) {
                throw new IllegalArgumentException("Malformed scheme " + scheme);
            }
        }
        String name = "softkey.io.scheme." + Character.toUpperCase(scheme.charAt(0)) + scheme.substring(1) + "Handler";
        try {
            return (ProtocolHandler) Machine.instantiate(Class.forName(name));
        } catch (ClassNotFoundException e) {
            Machine.log(Machine.UNIMPLEMENTED, "io", "the game asked for a " + scheme + ": connection");
            throw new ConnectionNotFoundException("The protocol " + scheme + " is not supported");
        } catch (InstantiationException e) {
            throw new InternalError(e.toString());
        }
    }
}
