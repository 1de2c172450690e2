package softkey.obex;

import java.io.IOException;
import java.util.Vector;

/** A request or a response that has been received. */
final class Packet {
    static final int FINAL = 0x80;
    static final int PUT = 0x02;
    static final int GET = 0x03;
    static final int CONNECT = 0x80;
    static final int DISCONNECT = 0x81;
    static final int SET_PATH = 0x85;
    static final int ABORT = 0xFF;
    static final int CONTINUE = 0x90;

    static final int BODY = 0x48;
    static final int END_OF_BODY = 0x49;
    static final int CHALLENGE = 0x4D;
    static final int CHALLENGE_RESPONSE = 0x4E;
    static final int CONNECTION_ID = 0xCB;

    /** A code and a length begin a packet, and an id and a length a header. */
    static final int PREFIX = 3;
    static final int CONNECT_FIELDS = 4;
    static final int SET_PATH_FIELDS = 2;
    static final int BACKUP_FLAG = 1;
    static final int NO_CREATE_FLAG = 2;

    final int code;
    /** All that follows the prefix: the fields of CONNECT or SETPATH, then the headers. */
    final byte[] content;
    private final Object[] headers;

    Packet(int code, byte[] content, int fieldBytes) throws IOException {
        this.code = code;
        this.content = content;
        headers = split(content, fieldBytes);
    }

    boolean isFinal() {
        return (code & FINAL) != 0;
    }

    int count() {
        return headers.length;
    }

    int idAt(int index) {
        return ((byte[]) headers[index])[0] & 0xFF;
    }

    byte[] valueAt(int index) {
        byte[] header = (byte[]) headers[index];
        byte[] value = new byte[header.length - 1];
        System.arraycopy(header, 1, value, 0, value.length);
        return value;
    }

    /** The first value with this id, or null. */
    byte[] find(int id) {
        for (int i = 0; i < headers.length; i++) {
            if (idAt(i) == id) {
                return valueAt(i);
            }
        }
        return null;
    }

    /** Adds any body to the queue. True if there is one, even an empty one. */
    boolean copyBody(ByteQueue into) {
        boolean any = false;
        for (int i = 0; i < headers.length; i++) {
            if (idAt(i) == BODY || idAt(i) == END_OF_BODY) {
                into.add(valueAt(i));
                any = true;
            }
        }
        return any;
    }

    /** Puts a connection ID, unless it is -1, before encoded headers. OBEX forbids one beside a target. */
    static void addConnectionId(Vector headers, long id) throws IOException {
        for (int i = 0; i < headers.size(); i++) {
            if (((byte[]) headers.elementAt(i))[0] == Headers.TARGET) {
                return;
            }
        }
        if (id != -1) {
            headers.insertElementAt(header(CONNECTION_ID, HeaderValues.fourBytes(id)), 0);
        }
    }

    /** Encodes a header. Text is UTF-16BE without a terminator, here and in values. */
    static native byte[] header(int id, byte[] value) throws IOException;

    private static native Object[] split(byte[] content, int offset) throws IOException;
}
