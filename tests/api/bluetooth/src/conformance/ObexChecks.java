package conformance;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Calendar;
import java.util.Date;
import javax.bluetooth.RemoteDevice;
import javax.microedition.io.Connector;
import javax.obex.Authenticator;
import javax.obex.ClientSession;
import javax.obex.HeaderSet;
import javax.obex.Operation;
import javax.obex.PasswordAuthentication;
import javax.obex.ResponseCodes;

/** OBEX sessions with an ObjectStore. */
final class ObexChecks extends Check {
    private static final int OK = ResponseCodes.OBEX_HTTP_OK;
    /** Several packets' worth. */
    private static final int LARGE = 30000;

    static ClientSession session;
    static HeaderSet headers;
    static Operation operation;

    private static final class Password implements Authenticator {
        private final String password;

        Password(String password) {
            this.password = password;
        }

        public PasswordAuthentication onAuthenticationChallenge(String realm, boolean needsUserName, boolean full) {
            same("Höhle true false", realm + " " + needsUserName + " " + full);
            return new PasswordAuthentication("ali".getBytes(), password.getBytes());
        }

        public byte[] onAuthenticationResponse(byte[] userName) {
            return password.getBytes();
        }
    }

    static void run() throws Exception {
        String url = Finder.urlOf(Client.server, Suite.OBEX);
        ObexWire.playClient(url);
        ObexWire.checkClient(Finder.urlOf(Client.server, Suite.SPARE));

        session = (ClientSession) Connector.open(url);
        same(Client.server, RemoteDevice.getRemoteDevice(session));
        connecting();
        headerTypes();
        objects();
        aborting();
        passwords();
        same(OK, session.disconnect(null).getResponseCode());
        new Throws(IO) {
            protected void attempt() throws Exception {
                session.get(null);
            }
        };
        session.close();
    }

    private static void connecting() throws IOException {
        new Throws(IO) {
            protected void attempt() throws Exception {
                session.put(null);
            }
        };
        same(-1, session.getConnectionID());
        headers = session.createHeaderSet();
        same(null, headers.getHeaderList());
        headers.setHeader(HeaderSet.TARGET, pattern(16));
        headers = session.connect(headers);
        same(OK, headers.getResponseCode());
        sameBytes(pattern(16), (byte[]) headers.getHeader(HeaderSet.WHO));
        same(ObjectStore.CONNECTION_ID, session.getConnectionID());
        new Throws(IO) {
            protected void attempt() throws Exception {
                session.connect(null);
            }
        };
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                session.delete(headers);
            }
        };
    }

    private static void headerTypes() throws IOException {
        Calendar time = Calendar.getInstance();
        time.setTime(new Date(1259150405000L));
        int[] ids = {HeaderSet.NAME, HeaderSet.TYPE, HeaderSet.COUNT, 0x30, 0xB0, 0xFF};
        Object[] values = {"Ordner 世界", "text/plain", new Long(0xFFFFFFFFL), "", new Byte((byte) -3), new Long(0)};
        headers = session.createHeaderSet();
        for (int i = 0; i < ids.length; i++) {
            headers.setHeader(ids[i], values[i]);
        }
        headers.setHeader(0x7F, pattern(9));
        headers.setHeader(HeaderSet.TIME_ISO_8601, time);
        headers.setHeader(HeaderSet.TIME_4_BYTE, time);
        HeaderSet reply = session.setPath(headers, true, false);
        for (int i = 0; i < ids.length; i++) {
            same(values[i], reply.getHeader(ids[i]));
        }
        sameBytes(pattern(9), (byte[]) reply.getHeader(0x7F));
        same(time.getTime(), ((Calendar) reply.getHeader(HeaderSet.TIME_ISO_8601)).getTime());
        same(time.getTime(), ((Calendar) reply.getHeader(HeaderSet.TIME_4_BYTE)).getTime());
        same("true false none", reply.getHeader(HeaderSet.DESCRIPTION));
        same(ResponseCodes.OBEX_HTTP_INTERNAL_ERROR, enter("nonsense"));

        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                headers.setHeader(0x48, new byte[1]);
            }
        };
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                headers.setHeader(HeaderSet.LENGTH, new Long(-1));
            }
        };
        new Throws(IO) {
            protected void attempt() throws Exception {
                headers.getResponseCode();
            }
        };
        headers.setHeader(HeaderSet.HTTP, new byte[LARGE]);
        new Throws(IO) {
            protected void attempt() throws Exception {
                session.setPath(headers, false, false);
            }
        };
    }

    private static void objects() throws IOException {
        int[] sizes = {0, 10, LARGE};
        for (int i = 0; i < sizes.length; i++) {
            same(OK, put("object" + i, pattern(sizes[i])));
            sameBytes(pattern(sizes[i]), get("object" + i));
        }
        same(OK, session.delete(named("object0")).getResponseCode());
        // A PUT whose stream is never opened deletes too.
        session.put(named("object1")).close();
        same(ResponseCodes.OBEX_HTTP_NOT_FOUND, session.delete(named("object1")).getResponseCode());
        same(ResponseCodes.OBEX_HTTP_NOT_FOUND, session.get(named("object0")).getResponseCode());
        new Throws(IO) {
            protected void attempt() throws Exception {
                put("forbidden", pattern(LARGE));
            }
        };
        same(ResponseCodes.OBEX_HTTP_FORBIDDEN, operation.getResponseCode());
    }

    private static void aborting() throws IOException {
        operation = session.put(named("unfinished"));
        operation.openOutputStream().write(pattern(LARGE));
        new Throws(IO) {
            protected void attempt() throws Exception {
                session.get(null);
            }
        };
        operation.abort();
        same("put broken off", lastEvent());
        new Throws(IO) {
            protected void attempt() throws Exception {
                operation.getResponseCode();
            }
        };

        operation = session.get(named("object2"));
        same(0, operation.openInputStream().read());
        operation.close();
        same("get broken off", lastEvent());
    }

    private static void passwords() throws IOException {
        same(ResponseCodes.OBEX_HTTP_UNAUTHORIZED, enter("locked"));
        session.setAuthenticator(new Password("barley"));
        same(ResponseCodes.OBEX_HTTP_UNAUTHORIZED, enter("locked"));
        same("refused ali", lastEvent());
        session.setAuthenticator(new Password("sesame"));
        same(OK, enter("locked"));
        same(OK, put("locked", pattern(LARGE)));
        sameBytes(pattern(LARGE), get("locked"));

        // The store's own password is the terms of our challenge.
        headers = session.createHeaderSet();
        headers.createAuthenticationChallenge("realm", false, true);
        new Throws(IO) {
            protected void attempt() throws Exception {
                session.setPath(headers, false, false);
            }
        };
        session.setAuthenticator(new Password("realmfalsetrue"));
        same(OK, session.setPath(headers, false, false).getResponseCode());
    }

    private static HeaderSet named(String name) {
        HeaderSet result = session.createHeaderSet();
        result.setHeader(HeaderSet.NAME, name);
        return result;
    }

    private static int enter(String folder) throws IOException {
        return session.setPath(named(folder), false, false).getResponseCode();
    }

    private static String lastEvent() throws IOException {
        String description = (String) session.setPath(null, false, true).getHeader(HeaderSet.DESCRIPTION);
        holds(description.startsWith("false true "));
        return description.substring("false true ".length());
    }

    static int put(String name, byte[] body) throws IOException {
        operation = session.put(named(name));
        OutputStream out = operation.openOutputStream();
        out.write(body);
        out.close();
        int code = operation.getResponseCode();
        operation.close();
        return code;
    }

    private static byte[] get(String name) throws IOException {
        operation = session.get(named(name));
        long length = operation.getLength();
        byte[] body = ObjectStore.readAll(operation.openInputStream());
        same(length, body.length);
        same(OK, operation.getResponseCode());
        operation.close();
        return body;
    }
}
