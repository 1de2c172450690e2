package softkey.obex;

import java.io.IOException;
import java.util.Vector;
import javax.obex.Authenticator;
import javax.obex.ClientSession;
import javax.obex.HeaderSet;
import javax.obex.Operation;
import javax.obex.ResponseCodes;

public final class Client extends Session implements ClientSession {
    private static final int MAX_CHALLENGES = 3;

    private boolean connected;
    private boolean busy;
    private int lastOpcode;
    private long connectionId = -1;
    private Transfer transfer;
    /** Our response to the server's last challenge, until a request carries it. */
    private byte[] challengeResponse;

    public Client(int id) throws IOException {
        super(id);
    }

    public HeaderSet createHeaderSet() {
        return new Headers(true);
    }

    public void setAuthenticator(Authenticator authenticator) {
        if (authenticator == null) {
            throw new NullPointerException();
        }
        authentication.authenticator = authenticator;
    }

    public void setConnectionID(long id) {
        if (id >>> 32 != 0) {
            throw new IllegalArgumentException("Not a connection ID: " + id);
        }
        connectionId = id;
    }

    public long getConnectionID() {
        return connectionId;
    }

    public HeaderSet connect(HeaderSet headers) throws IOException {
        Headers response = request(Packet.CONNECT, CONNECT_FIELDS, headers);
        connected = response.responseCode == ResponseCodes.OBEX_HTTP_OK;
        return response;
    }

    public HeaderSet disconnect(HeaderSet headers) throws IOException {
        Headers response = request(Packet.DISCONNECT, NO_FIELDS, headers);
        connected = response.responseCode != ResponseCodes.OBEX_HTTP_OK;
        return response;
    }

    public HeaderSet setPath(HeaderSet headers, boolean backup, boolean create) throws IOException {
        int flags = (backup ? Packet.BACKUP_FLAG : 0) | (create ? 0 : Packet.NO_CREATE_FLAG);
        return request(Packet.SET_PATH, new byte[] {(byte) flags, 0}, headers);
    }

    public HeaderSet delete(HeaderSet headers) throws IOException {
        return request(Packet.PUT | Packet.FINAL, NO_FIELDS, headers);
    }

    public Operation get(HeaderSet headers) throws IOException {
        return startTransfer(Packet.GET, headers);
    }

    public Operation put(HeaderSet headers) throws IOException {
        return startTransfer(Packet.PUT, headers);
    }

    private Operation startTransfer(int opcode, HeaderSet given) throws IOException {
        Vector headers = begin(opcode, given);
        try {
            transfer = new ClientTransfer(this, opcode, withChallengeResponse(headers));
            return transfer;
        } finally {
            busy = false;
        }
    }

    private Headers request(int opcode, byte[] fields, HeaderSet given) throws IOException {
        Vector headers = begin(opcode, given);
        try {
            Packet response;
            int challengesMet = 0;
            do {
                response = exchange(opcode, fields, withChallengeResponse(headers));
            } while (canRetry(response, challengesMet++));
            Headers result = new Headers(false).absorb(response);
            result.responseCode = response.code;
            return result;
        } finally {
            busy = false;
        }
    }

    /** Checks that a request may be made now, and encodes its headers. */
    private synchronized Vector begin(int opcode, HeaderSet given) throws IOException {
        requireOpen();
        if (busy || transfer != null && !transfer.over) {
            throw new IOException("Another OBEX operation is in progress");
        }
        authentication.forgetChallenge();
        Vector headers = Headers.encode(given, authentication);
        if (connected == (opcode == Packet.CONNECT)) {
            throw new IOException(connected ? "The session is already connected" : "The session is not connected");
        }
        Packet.addConnectionId(headers, connected ? connectionId : -1);
        busy = true;
        return headers;
    }

    private Vector withChallengeResponse(Vector headers) {
        Vector all = takeChallengeResponse();
        for (int i = 0; i < headers.size(); i++) {
            all.insertElementAt(headers.elementAt(i), i);
        }
        return all;
    }

    /** No header, or one. */
    Vector takeChallengeResponse() {
        Vector headers = new Vector();
        if (challengeResponse != null) {
            headers.addElement(challengeResponse);
        }
        challengeResponse = null;
        return headers;
    }

    /** Whether a request was refused only for a password, which the game has now given. */
    boolean canRetry(Packet response, int challengesMet) {
        return response.code == ResponseCodes.OBEX_HTTP_UNAUTHORIZED && challengeResponse != null
                && challengesMet < MAX_CHALLENGES;
    }

    Packet exchange(int opcode, byte[] fields, Vector headers) throws IOException {
        lastOpcode = opcode;
        send(opcode, fields, headers);
        Packet response = receive();
        if (opcode == Packet.CONNECT && response.content.length >= Packet.CONNECT_FIELDS) {
            negotiate(response);
        }
        byte[] id = response.find(Packet.CONNECTION_ID);
        if (id != null && (opcode == Packet.CONNECT || connectionId == -1)) {
            connectionId = HeaderValues.numberOf(id);
        }
        checkServer(response);
        challengeResponse = authentication.respondTo(response);
        return response;
    }

    /** A server that we have challenged must prove itself by the time that it grants a request. */
    private void checkServer(Packet response) throws IOException {
        boolean granted = (response.code & 0xF0) == ResponseCodes.OBEX_HTTP_OK;
        byte[] proof = response.find(Packet.CHALLENGE_RESPONSE);
        if (authentication.awaitsResponse() && (proof == null ? granted : !authentication.verify(proof))) {
            throw new IOException("The OBEX server failed its authentication");
        }
    }

    void abort() throws IOException {
        authentication.forgetChallenge();
        Vector headers = new Vector();
        Packet.addConnectionId(headers, connectionId);
        exchange(Packet.ABORT, NO_FIELDS, headers);
    }

    /** Some servers leave the fields out when they refuse to connect. */
    int fieldBytes(int code, int contentLength) {
        return lastOpcode == Packet.CONNECT && contentLength > 0 ? Packet.CONNECT_FIELDS : 0;
    }
}
