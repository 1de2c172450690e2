package javax.obex;

import softkey.obex.Headers;

public class ServerRequestHandler {
    private long connectionId = -1;

    protected ServerRequestHandler() {
    }

    public final HeaderSet createHeaderSet() {
        return new Headers(true);
    }

    public void setConnectionID(long id) {
        if (id != -1 && id >>> 32 != 0) {
            throw new IllegalArgumentException("Not a connection ID: " + id);
        }
        connectionId = id;
    }

    public long getConnectionID() {
        return connectionId;
    }

    public int onConnect(HeaderSet request, HeaderSet reply) {
        return ResponseCodes.OBEX_HTTP_OK;
    }

    public void onDisconnect(HeaderSet request, HeaderSet reply) {
    }

    public int onSetPath(HeaderSet request, HeaderSet reply, boolean backup, boolean create) {
        return ResponseCodes.OBEX_HTTP_NOT_IMPLEMENTED;
    }

    public int onDelete(HeaderSet request, HeaderSet reply) {
        return ResponseCodes.OBEX_HTTP_NOT_IMPLEMENTED;
    }

    public int onPut(Operation operation) {
        return ResponseCodes.OBEX_HTTP_NOT_IMPLEMENTED;
    }

    public int onGet(Operation operation) {
        return ResponseCodes.OBEX_HTTP_NOT_IMPLEMENTED;
    }

    public void onAuthenticationFailure(byte[] userName) {
    }
}
