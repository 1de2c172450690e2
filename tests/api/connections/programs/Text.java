import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Enumeration;
import java.util.Vector;

final class Text {
    private Text() {
    }

    /** Reads to the end, and closes. */
    static String of(InputStream in) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int next = in.read(); next >= 0; next = in.read()) {
            bytes.write(next);
        }
        in.close();
        return bytes.toString();
    }

    static String of(Enumeration items) {
        Vector all = new Vector();
        while (items.hasMoreElements()) {
            all.addElement(items.nextElement());
        }
        return all.toString();
    }
}
