package softkey.obex;

import java.io.IOException;
import java.util.Vector;
import javax.obex.HeaderSet;

public final class Headers implements HeaderSet {
    private final boolean toSend;
    /** Integers in the order in which they were set, and the value of each. */
    private final Vector ids = new Vector();
    private final Vector values = new Vector();
    private byte[] challengeTerms;
    int responseCode = -1;

    /** Only headers that were made to be sent can be. */
    public Headers(boolean toSend) {
        this.toSend = toSend;
    }

    public synchronized void setHeader(int id, Object value) {
        int index = indexOf(id);
        if (value != null && !HeaderValues.suits(id, value)) {
            throw new IllegalArgumentException("Header " + id + " cannot hold that value");
        }
        if (index >= 0) {
            ids.removeElementAt(index);
            values.removeElementAt(index);
        }
        if (value != null) {
            ids.addElement(new Integer(id));
            values.addElement(value);
        }
    }

    public synchronized Object getHeader(int id) {
        int index = indexOf(id);
        return index < 0 ? null : values.elementAt(index);
    }

    public synchronized int[] getHeaderList() {
        int[] list = new int[ids.size()];
        for (int i = 0; i < list.length; i++) {
            list[i] = idAt(i);
        }
        return list.length == 0 ? null : list;
    }

    public void createAuthenticationChallenge(String realm, boolean needsUserName, boolean fullAccess) {
        challengeTerms = Authentication.terms(realm, needsUserName, fullAccess);
    }

    public int getResponseCode() throws IOException {
        if (responseCode < 0) {
            throw new IOException("These headers are not a server's response");
        }
        return responseCode;
    }

    /** Takes in the headers of a packet that a game may see. */
    Headers absorb(Packet packet) {
        for (int i = 0; i < packet.count(); i++) {
            int id = packet.idAt(i);
            if (HeaderValues.isPublic(id)) {
                setHeader(id, HeaderValues.decode(id, packet.valueAt(i)));
            }
        }
        return this;
    }

    synchronized Headers copy() {
        Headers copy = new Headers(false);
        copy.responseCode = responseCode;
        for (int i = 0; i < ids.size(); i++) {
            copy.setHeader(idAt(i), values.elementAt(i));
        }
        return copy;
    }

    /** The encoded headers of a set that a game has passed in. Null stands for none. */
    static Vector encode(HeaderSet given, Authentication authentication) throws IOException {
        Vector encoded = new Vector();
        if (given == null) {
            return encoded;
        }
        if (!(given instanceof Headers) || !((Headers) given).toSend) {
            throw new IllegalArgumentException("The headers are not from createHeaderSet");
        }
        Headers headers = (Headers) given;
        synchronized (headers) {
            for (int i = 0; i < headers.ids.size(); i++) {
                int id = headers.idAt(i);
                byte[] header = Packet.header(id, HeaderValues.encode(id, headers.values.elementAt(i)));
                // OBEX wants a target to come first.
                encoded.insertElementAt(header, id == TARGET ? 0 : encoded.size());
            }
        }
        if (headers.challengeTerms != null) {
            encoded.addElement(authentication.challenge(headers.challengeTerms));
        }
        return encoded;
    }

    private int idAt(int index) {
        return ((Integer) ids.elementAt(index)).intValue();
    }

    private int indexOf(int id) {
        if (!HeaderValues.isPublic(id)) {
            throw new IllegalArgumentException("Unknown header " + id);
        }
        return ids.indexOf(new Integer(id));
    }
}
