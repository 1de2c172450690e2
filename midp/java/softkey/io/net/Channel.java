package softkey.io.net;

import java.io.IOException;
import javax.microedition.io.ConnectionNotFoundException;
import javax.microedition.pki.CertificateException;
import softkey.io.Delay;
import softkey.io.Url;

/** A request, a socket or a port. One of the opening methods comes first. The others block as long as they must. */
final class Channel {
    private int nativeHandle;

    /** Fails as a phone without coverage does, because more games handle that than a SecurityException. */
    static void requirePermission(Url url) throws IOException {
        if (!permits(url.scheme + "://" + url.authority())) {
            Delay.forRadio();
            throw new ConnectionNotFoundException("Network access is not allowed");
        }
    }

    /** Closes the channel, and gives the exception that says best why it did not connect. */
    IOException abandon(IOException failure) {
        try {
            int reason = certificateFault();
            return reason == 0
                    ? failure
                    : new CertificateException(failure.getMessage(), new TlsSession(security()), (byte) reason);
        } catch (IOException closedMeanwhile) {
            return failure;
        } finally {
            close();
        }
    }

    String host(boolean local) throws IOException {
        String address = address(local);
        return address.substring(0, address.lastIndexOf(':'));
    }

    int port(boolean local) throws IOException {
        String address = address(local);
        return Integer.parseInt(address.substring(address.lastIndexOf(':') + 1));
    }

    /** Seconds since 1970, or -1. */
    static native long parseDate(String text);

    native void request(String url, String method, String headerLines, byte[] body) throws IOException;

    native void connect(String hostAndPort, boolean secure) throws IOException;

    native void listen(int port) throws IOException;

    native void acceptFrom(Channel listener) throws IOException;

    native void bindDatagrams(int port) throws IOException;

    /** The status line and the header lines. */
    native String[] awaitResponse() throws IOException;

    native void awaitConnection() throws IOException;

    native int read(byte[] buffer, boolean wait) throws IOException;

    /** Returns how many of the bytes were taken. */
    native int write(byte[] bytes, int offset, int length) throws IOException;

    native void endOutput();

    native void send(String host, int port, byte[] bytes, int offset, int length) throws IOException;

    native int receive(byte[] buffer, int offset, int length) throws IOException;

    native String lastSender() throws IOException;

    native int option(int which) throws IOException;

    native void setOption(int which, int value) throws IOException;

    native String[] security() throws IOException;

    native void close();

    private static native boolean permits(String destination);

    private native String address(boolean local) throws IOException;

    private native int certificateFault() throws IOException;
}
