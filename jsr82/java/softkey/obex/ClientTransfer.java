package softkey.obex;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Vector;

final class ClientTransfer extends Transfer {
    private final Client client;
    private final int opcode;
    private boolean begun;
    private boolean requestEnded;

    /** All that the request has held, to send again with a password; null once the body has grown too long. */
    private ByteQueue bodyToRepeat = new ByteQueue();
    private final Vector headersToRepeat = new Vector();
    private int challengesMet;

    ClientTransfer(Client client, int opcode, Vector headers) throws IOException {
        super(client);
        this.client = client;
        this.opcode = opcode;
        queue(headers);
        // A GET waits until it is complete, because many servers take only one that comes in a single packet.
        if (opcode == Packet.PUT && !headers.isEmpty()) {
            push();
        }
    }

    public InputStream openInputStream() throws IOException {
        InputStream input = super.openInputStream();
        if (opcode == Packet.GET) {
            endRequest();
        }
        return input;
    }

    public OutputStream openOutputStream() throws IOException {
        if (requestEnded) {
            throw new IOException("The request is complete");
        }
        return super.openOutputStream();
    }

    public int getResponseCode() throws IOException {
        requireOpen();
        finish();
        return received.getResponseCode();
    }

    public void abort() throws IOException {
        requireOpen();
        requireGoing();
        closed = true;
        over = true;
        aborted = true;
        if (begun) {
            client.abort();
        }
    }

    public void close() throws IOException {
        if (closed) {
            return;
        }
        try {
            if (opcode == Packet.PUT) {
                finish();
            } else if (!over) {
                abort();
            }
        } finally {
            closed = true;
        }
    }

    boolean fetch() throws IOException {
        if (over) {
            return false;
        }
        if (requestEnded) {
            push();
        } else {
            endRequest();
        }
        return true;
    }

    void outputClosed() throws IOException {
        if (opcode == Packet.PUT) {
            endRequest();
        }
    }

    void awaitHeaders() throws IOException {
        if (opcode == Packet.GET && !hasOutput()) {
            endRequest();
        }
    }

    void sentBody(byte[] part) {
        if (bodyToRepeat != null && bodyToRepeat.size() <= room()) {
            bodyToRepeat.add(part);
        } else {
            bodyToRepeat = null;
        }
    }

    void push() throws IOException {
        begun = true;
        Vector headers = nextHeaders(requestEnded);
        remember(headers);
        // A broken transport ends the operation.
        over = true;
        aborted = true;
        int code = requestEnded && allSent() ? opcode | Packet.FINAL : opcode;
        Packet response = client.exchange(code, Session.NO_FIELDS, headers);
        aborted = false;
        over = response.code != Packet.CONTINUE;
        if (bodyToRepeat != null && client.canRetry(response, challengesMet)) {
            challengesMet++;
            restart();
            return;
        }
        queue(client.takeChallengeResponse());
        take(response);
        if (over) {
            received.responseCode = response.code;
        }
    }

    private void remember(Vector headers) {
        for (int i = 0; i < headers.size(); i++) {
            int id = ((byte[]) headers.elementAt(i))[0];
            if (id != Packet.BODY && id != Packet.END_OF_BODY && id != Packet.CHALLENGE_RESPONSE) {
                headersToRepeat.addElement(headers.elementAt(i));
            }
        }
    }

    private void restart() throws IOException {
        Vector waiting = unsentHeaders;
        unsentHeaders = new Vector();
        queue(headersToRepeat);
        queue(client.takeChallengeResponse());
        queue(waiting);
        headersToRepeat.removeAllElements();
        bodyToRepeat.add(outgoing.takeAll());
        outgoing = bodyToRepeat;
        bodyToRepeat = new ByteQueue();
        owesEndOfBody = hasOutput();
        over = false;
    }

    private void endRequest() throws IOException {
        endOutput();
        for (boolean sendFinal = !requestEnded; !over && (sendFinal || !allSent()); sendFinal = false) {
            requestEnded = true;
            push();
        }
    }

    private void finish() throws IOException {
        endRequest();
        while (!over) {
            push();
        }
    }
}
