package lab;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;
import javax.microedition.lcdui.Image;

/** Fetches files from the JAR or from the server. Every path starts at the content's root. */
final class Content {
    private final String server;

    /** The server is a URL, or null for the JAR. */
    Content(String server) {
        this.server = server == null || server.endsWith("/") ? server : server + "/";
    }

    boolean isOnline() {
        return server != null;
    }

    Element xml(String path, String rootTag) throws Problem {
        return Element.parse(fetch(path, null), path, rootTag);
    }

    Image image(String path) throws Problem {
        byte[] bytes = fetch(path, null);
        try {
            return Image.createImage(bytes, 0, bytes.length);
        } catch (RuntimeException e) {
            throw new Problem(path + ": not a picture");
        }
    }

    /** With XML to post, or null. */
    byte[] fetch(String path, String posted) throws Problem {
        try {
            return isOnline() ? request(path, posted) : readAll(getClass().getResourceAsStream("/" + path));
        } catch (IOException e) {
            throw new Problem(path + ": " + e.getMessage());
        } catch (RuntimeException e) {
            throw new Problem(path + ": " + e);
        }
    }

    private byte[] request(String path, String posted) throws IOException {
        HttpConnection connection = (HttpConnection) Connector.open(server + path);
        try {
            if (posted != null) {
                connection.setRequestMethod(HttpConnection.POST);
                connection.setRequestProperty("Content-Type", "text/xml; charset=utf-8");
                OutputStream out = connection.openOutputStream();
                out.write(posted.getBytes("UTF-8"));
                out.close();
            }
            if (connection.getResponseCode() != HttpConnection.HTTP_OK) {
                throw new IOException(connection.getResponseCode() + " " + connection.getResponseMessage());
            }
            return readAll(connection.openInputStream());
        } finally {
            connection.close();
        }
    }

    private static byte[] readAll(InputStream in) throws IOException {
        if (in == null) {
            throw new IOException("not in the JAR");
        }
        try {
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            byte[] chunk = new byte[4096];
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                all.write(chunk, 0, count);
            }
            return all.toByteArray();
        } finally {
            in.close();
        }
    }
}
