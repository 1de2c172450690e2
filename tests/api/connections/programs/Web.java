import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;
import javax.microedition.io.HttpsConnection;
import javax.microedition.io.SecureConnection;
import javax.microedition.io.SecurityInfo;
import javax.microedition.pki.Certificate;
import javax.microedition.pki.CertificateException;

public final class Web extends Cases {
    private static final String SERVER = "://127.0.0.1:" + System.getProperty("port");

    public static void refused() {
        String[] urls = {"http" + SERVER + "/echo", "https" + SERVER + "/echo", "socket" + SERVER, "ssl" + SERVER,
                "socket://:", "datagram" + SERVER, "datagram://"};
        for (int i = 0; i < urls.length; i++) {
            try {
                Connector.openInputStream(urls[i]);
                Check.fail(urls[i]);
            } catch (IOException e) {
                Check.equal(urls[i], "Network access is not allowed", e.getMessage());
            }
        }
        Check.done();
    }

    static HttpConnection open(String path) throws IOException {
        return (HttpConnection) Connector.open("http" + SERVER + path);
    }

    public static void http() throws IOException {
        HttpConnection get = open("/echo/a b?x=1#top");
        Check.equal("parts", "http 127.0.0.1 /echo/a b x=1 top",
                get.getProtocol() + " " + get.getHost() + " " + get.getFile() + " " + get.getQuery() + " "
                        + get.getRef());
        get.setRequestProperty("X-Score", "1");
        get.setRequestProperty("x-score", "99");
        Check.equal("status", "200 OK", get.getResponseCode() + " " + get.getResponseMessage());
        Check.equal("type", "text/plain", get.getType());
        Check.equal("date", 1259150400000L, get.getLastModified());
        Check.equal("absent", "0 7 null",
                get.getExpiration() + " " + get.getHeaderFieldInt("No", 7) + " " + get.getHeaderField(99));
        Check.equal("by index", get.getHeaderField(0), get.getHeaderField(get.getHeaderFieldKey(0).toUpperCase()));
        InputStream in = get.openInputStream();
        get.close();
        Check.equal("the stream outlives the connection", "GET /echo/a%20b?x=1 99 ", Text.of(in));

        HttpConnection post = open("/echo");
        post.setRequestMethod(HttpConnection.POST);
        post.setRequestProperty("Content-Length", "1");
        OutputStream out = post.openOutputStream();
        out.write("one\0".getBytes());
        out.flush();
        out.write("two".getBytes());
        Check.equal("post", "POST /echo  one<0>two", Text.of(post.openInputStream()));

        HttpConnection unread = open("/echo");
        unread.setRequestMethod(HttpConnection.POST);
        unread.openOutputStream().close();
        unread.close();

        HttpConnection head = open("/echo");
        head.setRequestMethod(HttpConnection.HEAD);
        Check.equal("head", "12", head.getLength() + Text.of(head.openInputStream()));
        HttpConnection moved = open("/moved");
        Check.equal("redirect", "302/echo", moved.getResponseCode() + moved.getHeaderField("location"));
        HttpConnection large = open("/large");
        byte[] all = new byte[(int) large.getLength()];
        Check.equal("one read takes all", 1000001, large.openInputStream().read(all));
        Check.equal("last byte", '!', all[1000000]);
        new Web().check("fault",
                new String[] {"404", "IOException", "IOException", "IllegalArgumentException", "IOException",
                        "IOException", "IllegalArgumentException", "IllegalArgumentException"});
        Check.done();
    }

    protected Object run(int index) throws IOException {
        HttpConnection connection = open("/absent");
        switch (index) {
        case 0: return "" + connection.getResponseCode();
        case 1: return Text.of(open("/cut").openInputStream());
        case 2:
            connection.getResponseCode();
            connection.setRequestProperty("A", "b");
            return "";
        case 3: connection.setRequestProperty("A", "b\r\nC: d"); return "";
        case 4: connection.setRequestMethod("BREW"); return "";
        case 5: connection.close(); return connection.openInputStream();
        case 6: return Connector.open("http:///path");
        case 7: return Connector.open("http://127.0.0.1:99999/");
        default: return NO_MORE;
        }
    }

    static void expectRefusal(String url, byte reason) throws IOException {
        try {
            Connector.openInputStream(url);
            Check.fail(url);
        } catch (CertificateException e) {
            Check.equal(url, reason, e.getReason());
        }
    }

    public static void untrusted() throws IOException {
        expectRefusal("https" + SERVER + "/echo", CertificateException.UNRECOGNIZED_ISSUER);
        expectRefusal("ssl" + SERVER, CertificateException.UNRECOGNIZED_ISSUER);
        Check.done();
    }

    public static void trusted() throws IOException {
        expectRefusal("https://localhost:" + System.getProperty("port"), CertificateException.SITENAME_MISMATCH);
        HttpsConnection https = (HttpsConnection) Connector.open("https" + SERVER + "/echo");
        Check.equal("body", "GET /echo  ", Text.of(https.openInputStream()));
        describe(https.getSecurityInfo());

        SecureConnection socket = (SecureConnection) Connector.open("ssl" + SERVER);
        describe(socket.getSecurityInfo());
        socket.openOutputStream().write("GET /echo/raw HTTP/1.1\r\nConnection: close\r\n\r\n".getBytes());
        Check.that("over a socket", Text.of(socket.openInputStream()).endsWith("GET /echo/raw  "));
        Check.done();
    }

    static void describe(SecurityInfo info) {
        Certificate certificate = info.getServerCertificate();
        Check.equal("protocol", "TLS 3.4", info.getProtocolName() + " " + info.getProtocolVersion());
        Check.that("cipher", info.getCipherSuite().startsWith("TLS_"));
        Check.equal("subject", "O=Softkey;CN=Test", certificate.getSubject());
        Check.equal("serial", "3 1A:2B", certificate.getVersion() + " " + certificate.getSerialNumber());
        Check.equal("days", 3650, (certificate.getNotAfter() - certificate.getNotBefore()) / 86400000);
    }
}
