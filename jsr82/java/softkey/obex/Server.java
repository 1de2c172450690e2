package softkey.obex;

import java.io.IOException;
import java.util.Vector;
import javax.obex.Authenticator;
import javax.obex.ResponseCodes;
import javax.obex.ServerRequestHandler;
import softkey.vm.Machine;

/** Serves one client, from a thread of its own, until either end closes the connection. */
public final class Server extends Session implements Runnable {
    private final ServerRequestHandler handler;

    public Server(int id, ServerRequestHandler handler, Authenticator authenticator) throws IOException {
        super(id);
        this.handler = handler;
        authentication.authenticator = authenticator;
    }

    public void run() {
        try {
            while (true) {
                serve(receive());
            }
        } catch (IOException ended) {
            Machine.log(Machine.TRACE, "bluetooth", "an OBEX session ended: " + ended);
        } finally {
            close();
        }
    }

    private void serve(Packet request) throws IOException {
        Vector replyHeaders = new Vector();
        if (!admit(request, replyHeaders)) {
            return;
        }
        byte[] id = request.find(Packet.CONNECTION_ID);
        if (id != null) {
            handler.setConnectionID(HeaderValues.numberOf(id));
        }
        int opcode = request.code & ~Packet.FINAL;
        if (opcode == Packet.PUT || opcode == Packet.GET) {
            serveTransfer(request, replyHeaders);
        } else {
            serveRequest(request, replyHeaders);
        }
    }

    private void serveRequest(Packet request, Vector replyHeaders) throws IOException {
        Headers reply = new Headers(true);
        if (request.code == Packet.CONNECT) {
            negotiate(request);
        }
        int code = call(request, null, reply);
        Vector headers = Headers.encode(reply, authentication);
        for (int i = 0; i < replyHeaders.size(); i++) {
            headers.addElement(replyHeaders.elementAt(i));
        }
        Packet.addConnectionId(headers, handler.getConnectionID());
        send(code, fieldsOfReplyTo(request), headers);
    }

    private void serveTransfer(Packet request, Vector replyHeaders) throws IOException {
        ServerTransfer transfer = new ServerTransfer(this, request);
        Packet.addConnectionId(replyHeaders, handler.getConnectionID());
        transfer.queue(replyHeaders);
        transfer.awaitBody();
        if (!transfer.over) {
            Headers reply = new Headers(true);
            int code = call(request, transfer, reply);
            transfer.queue(Headers.encode(reply, authentication));
            transfer.finish(code);
        }
    }

    /** Runs the game's handler, and returns a response code that may be sent. */
    private int call(Packet request, ServerTransfer transfer, Headers reply) {
        try {
            int code = transfer == null ? dispatch(request, reply)
                    : transfer.isDelete() ? handler.onDelete(transfer.received, reply)
                    : (request.code & ~Packet.FINAL) == Packet.PUT ? handler.onPut(transfer) : handler.onGet(transfer);
            return isResponseCode(code) ? code : ResponseCodes.OBEX_HTTP_INTERNAL_ERROR;
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
            return ResponseCodes.OBEX_HTTP_INTERNAL_ERROR;
        }
    }

    private int dispatch(Packet request, Headers reply) {
        Headers headers = new Headers(false).absorb(request);
        switch (request.code) {
        case Packet.CONNECT:
            return handler.onConnect(headers, reply);
        case Packet.SET_PATH:
            int flags = request.content[0];
            boolean create = (flags & Packet.NO_CREATE_FLAG) == 0;
            return handler.onSetPath(headers, reply, (flags & Packet.BACKUP_FLAG) != 0, create);
        case Packet.DISCONNECT:
            handler.onDisconnect(headers, reply);
            return ResponseCodes.OBEX_HTTP_OK;
        case Packet.ABORT:
            return ResponseCodes.OBEX_HTTP_OK;
        default:
            return ResponseCodes.OBEX_HTTP_NOT_IMPLEMENTED;
        }
    }

    /** Deals with a request's authentication. If that fails it answers the request and returns false. */
    boolean admit(Packet request, Vector replyHeaders) throws IOException {
        byte[] proof = request.find(Packet.CHALLENGE_RESPONSE);
        if (proof != null && !authentication.verify(proof)) {
            handler.onAuthenticationFailure(Authentication.userNameOf(proof));
            send(ResponseCodes.OBEX_HTTP_UNAUTHORIZED, fieldsOfReplyTo(request), new Vector());
            return false;
        }
        byte[] response = authentication.respondTo(request);
        if (response != null) {
            replyHeaders.addElement(response);
        }
        return true;
    }

    void answer(int code) throws IOException {
        send(code, NO_FIELDS, new Vector());
    }

    int fieldBytes(int code, int contentLength) {
        return code == Packet.CONNECT ? Packet.CONNECT_FIELDS : code == Packet.SET_PATH ? Packet.SET_PATH_FIELDS : 0;
    }

    private static byte[] fieldsOfReplyTo(Packet request) {
        return request.code == Packet.CONNECT ? CONNECT_FIELDS : NO_FIELDS;
    }

    private static boolean isResponseCode(int code) {
        return code >= ResponseCodes.OBEX_HTTP_OK && code <= ResponseCodes.OBEX_HTTP_PARTIAL
                || code >= ResponseCodes.OBEX_HTTP_MULT_CHOICE && code <= ResponseCodes.OBEX_HTTP_USE_PROXY
                || code >= ResponseCodes.OBEX_HTTP_BAD_REQUEST && code <= ResponseCodes.OBEX_HTTP_VERSION
                || code == ResponseCodes.OBEX_DATABASE_FULL || code == ResponseCodes.OBEX_DATABASE_LOCKED;
    }
}
