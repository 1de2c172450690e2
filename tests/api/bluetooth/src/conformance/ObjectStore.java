package conformance;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Hashtable;
import javax.obex.Authenticator;
import javax.obex.HeaderSet;
import javax.obex.Operation;
import javax.obex.PasswordAuthentication;
import javax.obex.ResponseCodes;
import javax.obex.ServerRequestHandler;

/** An OBEX server that keeps objects by name. Some names ask for special treatment. */
final class ObjectStore extends ServerRequestHandler implements Authenticator {
    static final long CONNECTION_ID = 0x80000001L;
    private static final Hashtable OBJECTS = new Hashtable();

    private boolean passwordTried;
    private String lastEvent = "none";

    static byte[] readAll(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] buffer = new byte[1000];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            all.write(buffer, 0, count);
        }
        in.close();
        return all.toByteArray();
    }

    public int onConnect(HeaderSet request, HeaderSet reply) {
        if (header(request, HeaderSet.TARGET) != null) {
            reply.setHeader(HeaderSet.WHO, header(request, HeaderSet.TARGET));
            setConnectionID(CONNECTION_ID);
        }
        return ResponseCodes.OBEX_HTTP_OK;
    }

    /** Returns the request's headers, and describes its flags and the last event. */
    public int onSetPath(HeaderSet request, HeaderSet reply, boolean backup, boolean create) {
        if ("locked".equals(header(request, HeaderSet.NAME)) && !unlocked(reply)) {
            return ResponseCodes.OBEX_HTTP_UNAUTHORIZED;
        }
        for (int id = 0x30; id <= 0xFF; id++) {
            if ((id & 0x30) == 0x30) {
                reply.setHeader(id, header(request, id));
            }
        }
        int[] others = {HeaderSet.NAME, HeaderSet.TYPE, HeaderSet.COUNT, HeaderSet.TIME_ISO_8601, HeaderSet.TIME_4_BYTE};
        for (int i = 0; i < others.length; i++) {
            reply.setHeader(others[i], header(request, others[i]));
        }
        reply.setHeader(HeaderSet.DESCRIPTION, backup + " " + create + " " + lastEvent);
        return "nonsense".equals(header(request, HeaderSet.NAME)) ? 0x90 : ResponseCodes.OBEX_HTTP_OK;
    }

    public int onDelete(HeaderSet request, HeaderSet reply) {
        boolean found = OBJECTS.remove(header(request, HeaderSet.NAME)) != null;
        return found ? ResponseCodes.OBEX_HTTP_OK : ResponseCodes.OBEX_HTTP_NOT_FOUND;
    }

    public int onPut(Operation operation) {
        try {
            Object name = operation.getReceivedHeaders().getHeader(HeaderSet.NAME);
            HeaderSet reply = createHeaderSet();
            if (name.equals("forbidden")) {
                return ResponseCodes.OBEX_HTTP_FORBIDDEN;
            }
            if (name.equals("locked") && !unlocked(reply)) {
                operation.sendHeaders(reply);
                return ResponseCodes.OBEX_HTTP_UNAUTHORIZED;
            }
            byte[] body = readAll(operation.openInputStream());
            OBJECTS.put(name, body);
            System.out.println("stored " + name + " of " + body.length + " bytes");
            return ResponseCodes.OBEX_HTTP_OK;
        } catch (IOException e) {
            lastEvent = "put broken off";
            return ResponseCodes.OBEX_HTTP_INTERNAL_ERROR;
        }
    }

    public int onGet(Operation operation) {
        try {
            byte[] body = (byte[]) OBJECTS.get(operation.getReceivedHeaders().getHeader(HeaderSet.NAME));
            if (body == null) {
                return ResponseCodes.OBEX_HTTP_NOT_FOUND;
            }
            HeaderSet reply = createHeaderSet();
            reply.setHeader(HeaderSet.LENGTH, new Long(body.length));
            operation.sendHeaders(reply);
            OutputStream out = operation.openOutputStream();
            out.write(body);
            out.close();
            operation.close();
            return ResponseCodes.OBEX_HTTP_OK;
        } catch (IOException e) {
            lastEvent = "get broken off";
            return ResponseCodes.OBEX_HTTP_INTERNAL_ERROR;
        }
    }

    public void onAuthenticationFailure(byte[] userName) {
        passwordTried = false;
        lastEvent = "refused " + new String(userName);
    }

    public PasswordAuthentication onAuthenticationChallenge(String realm, boolean needsUserName, boolean fullAccess) {
        return new PasswordAuthentication(null, (realm + needsUserName + fullAccess).getBytes());
    }

    public byte[] onAuthenticationResponse(byte[] userName) {
        passwordTried = true;
        return "sesame".getBytes();
    }

    /** A request with a wrong password never reaches a handler. Each password opens one request. */
    private boolean unlocked(HeaderSet reply) {
        boolean unlocked = passwordTried;
        passwordTried = false;
        if (!unlocked) {
            reply.createAuthenticationChallenge("Höhle", true, false);
        }
        return unlocked;
    }

    private static Object header(HeaderSet headers, int id) {
        try {
            return headers.getHeader(id);
        } catch (IOException e) {
            throw new Error(e.toString());
        }
    }
}
