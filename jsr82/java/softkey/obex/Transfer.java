package softkey.obex;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Vector;
import javax.obex.HeaderSet;
import javax.obex.Operation;
import softkey.util.Ranges;

/** What a PUT or a GET is like from either end: headers and a body each way, moved a packet at a time. */
abstract class Transfer implements Operation {
    /** A peer may send a body while the game writes, or waits for the response code. */
    private static final int MAX_UNREAD = 16 << 20;

    final Headers received = new Headers(false);
    final ByteQueue incoming = new ByteQueue();
    ByteQueue outgoing = new ByteQueue();
    Vector unsentHeaders = new Vector();
    /** Whether this end has a body, even an empty one, and has not yet sent its end. */
    boolean owesEndOfBody;
    /** No more packets will pass. */
    boolean over;
    boolean aborted;
    boolean closed;

    private final Session session;
    private Input input;
    private Output output;

    private final class Input extends InputStream {
        private boolean ended;

        Input() {
        }

        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        /** Fills the buffer if it can, as the specification's own example assumes. */
        public int read(byte[] buffer, int offset, int length) throws IOException {
            Ranges.check(buffer.length, offset, length);
            requireStream(ended);
            int done = incoming.take(buffer, offset, length);
            while (done < length && fetch()) {
                done += incoming.take(buffer, offset + done, length - done);
            }
            return done == 0 && length > 0 ? -1 : done;
        }

        public int available() throws IOException {
            requireStream(ended);
            return incoming.size();
        }

        public void close() {
            ended = true;
        }
    }

    private final class Output extends OutputStream {
        boolean ended;

        Output() {
        }

        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        public void write(byte[] bytes, int offset, int length) throws IOException {
            Ranges.check(bytes.length, offset, length);
            requireStream(ended);
            requireGoing();
            outgoing.add(bytes, offset, length);
            sendBodyDownTo(room());
        }

        public void flush() throws IOException {
            requireStream(ended);
            sendBodyDownTo(0);
        }

        public void close() throws IOException {
            if (!ended) {
                ended = true;
                outputClosed();
            }
        }
    }

    Transfer(Session session) {
        this.session = session;
    }

    /** Trades packets so that more of the body may arrive. False if no more can. */
    abstract boolean fetch() throws IOException;

    /** Trades packets so that more of the body may leave. */
    abstract void push() throws IOException;

    abstract void outputClosed() throws IOException;

    /** Gives the peer its chance to send headers, before the game looks at them. */
    abstract void awaitHeaders() throws IOException;

    public InputStream openInputStream() throws IOException {
        requireOpen();
        if (input != null) {
            throw new IOException("The input stream has been opened before");
        }
        input = new Input();
        return input;
    }

    public OutputStream openOutputStream() throws IOException {
        requireOpen();
        if (output != null) {
            throw new IOException("The output stream has been opened before");
        }
        output = new Output();
        owesEndOfBody = true;
        return output;
    }

    public DataInputStream openDataInputStream() throws IOException {
        return new DataInputStream(openInputStream());
    }

    public DataOutputStream openDataOutputStream() throws IOException {
        return new DataOutputStream(openOutputStream());
    }

    public void sendHeaders(HeaderSet headers) throws IOException {
        if (headers == null) {
            throw new NullPointerException();
        }
        Vector encoded = Headers.encode(headers, session.authentication);
        requireOpen();
        requireGoing();
        queue(encoded);
    }

    public HeaderSet getReceivedHeaders() throws IOException {
        requireOpen();
        awaitHeaders();
        return received.copy();
    }

    public String getEncoding() {
        return null;
    }

    public long getLength() {
        Long length = (Long) receivedHeader(HeaderSet.LENGTH);
        return length == null ? -1 : length.longValue();
    }

    public String getType() {
        return (String) receivedHeader(HeaderSet.TYPE);
    }

    /** Takes in a packet's headers and body. True if it has a body, even an empty one. */
    final boolean take(Packet packet) throws IOException {
        if (incoming.size() > MAX_UNREAD) {
            over = true;
            aborted = true;
            throw new IOException("Over " + (MAX_UNREAD >> 20) + " MB of an OBEX object is unread");
        }
        received.absorb(packet);
        return packet.copyBody(incoming);
    }

    final void queue(Vector headers) throws IOException {
        for (int i = 0; i < headers.size(); i++) {
            session.requireFit(((byte[]) headers.elementAt(i)).length);
        }
        for (int i = 0; i < headers.size(); i++) {
            unsentHeaders.addElement(headers.elementAt(i));
        }
    }

    /** Takes the headers for one packet: those that wait, then body. With `ending` the body may end. */
    final Vector nextHeaders(boolean ending) throws IOException {
        Vector headers = new Vector();
        int room = room();
        while (!unsentHeaders.isEmpty() && ((byte[]) unsentHeaders.firstElement()).length <= room) {
            headers.addElement(unsentHeaders.firstElement());
            room -= ((byte[]) unsentHeaders.firstElement()).length;
            unsentHeaders.removeElementAt(0);
        }
        if (unsentHeaders.isEmpty() && room > Packet.PREFIX && (outgoing.size() > 0 || ending && owesEndOfBody)) {
            byte[] part = outgoing.take(room - Packet.PREFIX);
            boolean last = ending && outgoing.size() == 0;
            owesEndOfBody &= !last;
            headers.addElement(Packet.header(last ? Packet.END_OF_BODY : Packet.BODY, part));
            sentBody(part);
        }
        return headers;
    }

    void sentBody(byte[] part) {
    }

    final boolean allSent() {
        return unsentHeaders.isEmpty() && outgoing.size() == 0 && !owesEndOfBody;
    }

    final boolean hasOutput() {
        return output != null;
    }

    final void endOutput() {
        if (output != null) {
            output.ended = true;
        }
    }

    final int room() {
        return session.room();
    }

    final void sendBodyDownTo(int size) throws IOException {
        while (outgoing.size() > size) {
            requireGoing();
            push();
        }
    }

    final void requireOpen() throws IOException {
        if (closed) {
            throw new IOException("The operation is closed");
        }
    }

    final void requireGoing() throws IOException {
        if (over) {
            throw new IOException("The operation has ended");
        }
    }

    final void requireStream(boolean ended) throws IOException {
        if (ended || aborted) {
            throw new IOException(aborted ? "The operation was aborted" : "The stream is closed");
        }
    }

    private Object receivedHeader(int id) {
        try {
            awaitHeaders();
        } catch (IOException e) {
            // The callers cannot throw, and the next read will.
        }
        return received.getHeader(id);
    }
}
