package softkey.io.net;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.HttpConnection;
import softkey.io.TwoWayConnection;
import softkey.io.Url;

/** The request goes out whole, when its stream is closed or its answer is first needed. */
public class Http extends TwoWayConnection implements HttpConnection {
    final Channel channel = new Channel();

    private final Url url;
    private final Fields request = new Fields();
    private String method = GET;
    private ByteArrayOutputStream body;
    private boolean sent;
    private IOException failure;
    private String statusLine;
    private Fields response;

    public Http(Url url, int mode) {
        super(mode);
        if (url.host.length() == 0) {
            throw new IllegalArgumentException("No host in " + url.text);
        }
        this.url = url;
    }

    public String getURL() {
        return url.text;
    }

    public String getProtocol() {
        return url.scheme;
    }

    public String getHost() {
        return url.host;
    }

    public String getFile() {
        return url.path;
    }

    public String getRef() {
        return url.ref;
    }

    public String getQuery() {
        return url.query;
    }

    public int getPort() {
        return url.port >= 0 ? url.port : url.scheme.equals("https") ? 443 : 80;
    }

    public String getRequestMethod() {
        return method;
    }

    public void setRequestMethod(String method) throws IOException {
        if (maySetUp()) {
            if (!GET.equals(method) && !POST.equals(method) && !HEAD.equals(method)) {
                throw new IOException("Unsupported method " + method);
            }
            this.method = method;
        }
    }

    public String getRequestProperty(String key) {
        return request.get(key);
    }

    public void setRequestProperty(String key, String value) throws IOException {
        String line = key.concat(value);
        if (line.indexOf('\n') >= 0 || line.indexOf('\r') >= 0) {
            throw new IllegalArgumentException("A line break in the header " + key);
        }
        if (maySetUp()) {
            request.set(key, value);
        }
    }

    public InputStream openInputStream() throws IOException {
        response();
        return super.openInputStream();
    }

    public OutputStream openOutputStream() throws IOException {
        maySetUp();
        OutputStream stream = super.openOutputStream();
        body = new ByteArrayOutputStream();
        return stream;
    }

    public int getResponseCode() throws IOException {
        return Integer.parseInt(status().substring(0, 3));
    }

    public String getResponseMessage() throws IOException {
        return status().substring(3).trim();
    }

    public long getExpiration() throws IOException {
        return response().date("Expires", 0);
    }

    public long getDate() throws IOException {
        return response().date("Date", 0);
    }

    public long getLastModified() throws IOException {
        return response().date("Last-Modified", 0);
    }

    public String getHeaderField(String name) throws IOException {
        return response().get(name);
    }

    public int getHeaderFieldInt(String name, int fallback) throws IOException {
        long number = response().number(name, fallback);
        return number == (int) number ? (int) number : fallback;
    }

    public long getHeaderFieldDate(String name, long fallback) throws IOException {
        return response().date(name, fallback);
    }

    public String getHeaderField(int index) throws IOException {
        return response().value(index);
    }

    public String getHeaderFieldKey(int index) throws IOException {
        return response().name(index);
    }

    public String getType() {
        return responseOrNothing().get("Content-Type");
    }

    public String getEncoding() {
        return responseOrNothing().get("Content-Encoding");
    }

    public long getLength() {
        return responseOrNothing().number("Content-Length", -1);
    }

    protected int receive(byte[] buffer, boolean wait) throws IOException {
        return channel.read(buffer, wait);
    }

    /** Games read a whole answer with one call, which phones' gateways let them get away with. */
    protected boolean fillsReads() {
        return response.get("Content-Length") != null;
    }

    protected void send(byte[] bytes, int offset, int length) throws IOException {
        if (sent) {
            throw new IOException("The request has been sent");
        }
        body.write(bytes, offset, length);
    }

    protected void endOutput() throws IOException {
        if (!sent) {
            exchange();
        }
    }

    protected void release() {
        channel.close();
    }

    final Fields response() throws IOException {
        requireOpen();
        exchange();
        return response;
    }

    private Fields responseOrNothing() {
        try {
            return response();
        } catch (IOException e) {
            return new Fields();
        }
    }

    private String status() throws IOException {
        response();
        return statusLine.substring(statusLine.indexOf(' ') + 1).trim();
    }

    private boolean maySetUp() throws IOException {
        requireOpen();
        if (sent) {
            throw new IOException("The request has been sent");
        }
        return body == null;
    }

    private void exchange() throws IOException {
        synchronized (channel) {
            if (!sent) {
                sent = true;
                try {
                    sendAndAwait();
                } catch (IOException e) {
                    failure = e;
                }
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void sendAndAwait() throws IOException {
        Channel.requirePermission(url);
        byte[] bytes = body == null ? new byte[0] : body.toByteArray();
        String target = url.scheme + "://" + url.authority() + (url.path == null ? "/" : url.path)
                + (url.query == null ? "" : "?" + url.query);
        channel.request(target, bytes.length > 0 ? POST : method, headerLines(), bytes);
        try {
            String[] head = channel.awaitResponse();
            statusLine = head[0];
            response = new Fields(head, 1);
        } catch (IOException e) {
            throw channel.abandon(e);
        }
    }

    private String headerLines() {
        StringBuffer lines = new StringBuffer();
        if (request.get("User-Agent") == null) {
            lines.append("User-Agent: Profile/MIDP-2.0 Configuration/CLDC-1.1\n");
        }
        for (int i = 0; request.name(i) != null; i++) {
            String name = request.name(i);
            // Games often state the length wrongly, in characters.
            if (!name.equalsIgnoreCase("Content-Length") && !name.equalsIgnoreCase("Transfer-Encoding")) {
                lines.append(name).append(": ").append(request.value(i)).append('\n');
            }
        }
        return lines.toString();
    }
}
