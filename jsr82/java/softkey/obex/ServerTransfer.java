package softkey.obex;

import java.io.IOException;
import java.util.Vector;
import javax.obex.ResponseCodes;

final class ServerTransfer extends Transfer {
    private final Server server;
    private final int opcode;
    private boolean requestEnded;
    private boolean hasBody;

    ServerTransfer(Server server, Packet first) throws IOException {
        super(server);
        this.server = server;
        opcode = first.code & ~Packet.FINAL;
        absorb(first);
    }

    /** Waits until the body begins or the request ends, so that a handler sees all the leading headers. */
    void awaitBody() throws IOException {
        while (!requestEnded && !hasBody && !over) {
            trade();
        }
    }

    /** A PUT that has no body at all. */
    boolean isDelete() {
        return opcode == Packet.PUT && !hasBody;
    }

    /** Sends what the handler has left to say, and then its verdict. */
    void finish(int code) throws IOException {
        endOutput();
        boolean granted = (code & 0xF0) == ResponseCodes.OBEX_HTTP_OK;
        while (granted && !requestEnded && !over) {
            incoming.takeAll();
            trade();
        }
        owesEndOfBody = granted && (owesEndOfBody || opcode == Packet.GET);
        if (!granted) {
            outgoing.takeAll();
        }
        while (!over) {
            Vector headers = nextHeaders(true);
            if (allSent()) {
                over = true;
                server.send(code, Session.NO_FIELDS, headers);
            } else {
                trade(headers);
            }
        }
        closed = true;
    }

    public void abort() throws IOException {
        throw new IOException("A server cannot abort an operation");
    }

    public int getResponseCode() throws IOException {
        throw new IOException("A server has no response code to read");
    }

    public void close() {
        closed = true;
    }

    boolean fetch() throws IOException {
        if (requestEnded) {
            return false;
        }
        requireGoing();
        push();
        return true;
    }

    void push() throws IOException {
        trade();
        requireStream(false);
    }

    void outputClosed() {
    }

    void awaitHeaders() {
    }

    private void trade() throws IOException {
        trade(nextHeaders(false));
    }

    /** Asks the client to go on, and takes its next packet. Anything but more of this request ends it. */
    private void trade(Vector headers) throws IOException {
        over = true;
        aborted = true;
        server.send(Packet.CONTINUE, Session.NO_FIELDS, headers);
        Packet packet = server.receive();
        Vector replyHeaders = new Vector();
        if ((packet.code & ~Packet.FINAL) != opcode) {
            closed = true;
            server.answer(packet.code == Packet.ABORT ? ResponseCodes.OBEX_HTTP_OK : ResponseCodes.OBEX_HTTP_BAD_REQUEST);
        } else if (server.admit(packet, replyHeaders)) {
            queue(replyHeaders);
            over = false;
            aborted = false;
            absorb(packet);
        }
    }

    private void absorb(Packet packet) throws IOException {
        hasBody |= take(packet);
        requestEnded |= packet.isFinal();
    }
}
