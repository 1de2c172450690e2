package conformance;

import java.io.IOException;
import java.io.InputStream;
import java.util.Calendar;
import javax.microedition.io.Connector;
import javax.obex.Authenticator;
import javax.obex.ClientSession;
import javax.obex.HeaderSet;
import javax.obex.Operation;
import javax.obex.PasswordAuthentication;
import javax.obex.ResponseCodes;
import javax.obex.ServerRequestHandler;
import javax.obex.SessionNotifier;

/** An OBEX client and server that talk to each other through an ObexVandal. They may meet only IOExceptions. */
public final class ObexVictim extends Suite implements Authenticator {
    private static final byte[] PASSWORD = {1, 2, 3};
    private static final byte[] BODY = Check.pattern(600);

    private static final class Handler extends ServerRequestHandler {
        Handler() {
        }

        public int onConnect(HeaderSet request, HeaderSet reply) {
            setConnectionID(7);
            reply.createAuthenticationChallenge("server", true, true);
            return ResponseCodes.OBEX_HTTP_OK;
        }

        public int onPut(Operation operation) {
            return onGet(operation);
        }

        public int onGet(Operation operation) {
            try {
                readAll(operation);
                operation.sendHeaders(filled(createHeaderSet()));
                operation.openOutputStream().write(BODY);
                return ResponseCodes.OBEX_HTTP_OK;
            } catch (IOException e) {
                return ResponseCodes.OBEX_HTTP_BAD_REQUEST;
            }
        }
    }

    void perform() throws Exception {
        final SessionNotifier notifier = (SessionNotifier) Connector.open("btgoep://localhost:" + OBEX);
        new Task() {
            void work() throws IOException {
                while (true) {
                    notifier.acceptAndOpen(new Handler(), ObexVictim.this);
                }
            }
        }.begin();
        String url = "btgoep" + Finder.awaitService(SERIAL).substring("btspp".length());
        int threads = Thread.activeCount();
        while (true) {
            ClientSession session = (ClientSession) Connector.open(url);
            try {
                converse(session);
            } catch (IOException allowed) {
                // The next session must work as well as ever.
            }
            session.close();
            // A server's thread outlives its session only until it hears of the end.
            Check.holds(Thread.activeCount() <= threads + 2);
        }
    }

    private void converse(ClientSession session) throws IOException {
        session.setAuthenticator(this);
        HeaderSet challenge = filled(session.createHeaderSet());
        challenge.createAuthenticationChallenge("\u0416", true, false);
        inspect(session.connect(challenge));
        inspect(session.setPath(filled(session.createHeaderSet()), true, true));

        Operation put = session.put(filled(session.createHeaderSet()));
        put.openOutputStream().write(BODY);
        put.getResponseCode();
        readAll(put);
        put.close();

        Operation get = session.get(challenge);
        get.getResponseCode();
        readAll(get);
        get.close();

        session.put(filled(session.createHeaderSet())).abort();
        inspect(session.delete(filled(session.createHeaderSet())));
        inspect(session.disconnect(null));
    }

    /** With a header of each coding. */
    static HeaderSet filled(HeaderSet headers) {
        headers.setHeader(HeaderSet.NAME, "A.TXT");
        headers.setHeader(HeaderSet.TYPE, "text/plain");
        headers.setHeader(HeaderSet.LENGTH, new Long(BODY.length));
        headers.setHeader(HeaderSet.TIME_ISO_8601, Calendar.getInstance());
        headers.setHeader(HeaderSet.TIME_4_BYTE, Calendar.getInstance());
        headers.setHeader(0xB0, new Byte((byte) 1));
        return headers;
    }

    static void readAll(Operation operation) throws IOException {
        InputStream in = operation.openInputStream();
        for (byte[] buffer = new byte[500]; in.read(buffer) >= 0;) {
            operation.getLength();
            operation.getType();
        }
        inspect(operation.getReceivedHeaders());
    }

    private static void inspect(HeaderSet headers) throws IOException {
        int[] ids = headers.getHeaderList();
        for (int i = 0; ids != null && i < ids.length; i++) {
            Object value = headers.getHeader(ids[i]);
            Check.holds(value instanceof Calendar ? ((Calendar) value).getTime() != null : value != null);
        }
    }

    public PasswordAuthentication onAuthenticationChallenge(String realm, boolean needsUserName, boolean fullAccess) {
        return new PasswordAuthentication(new byte[] {'u'}, PASSWORD);
    }

    public byte[] onAuthenticationResponse(byte[] userName) {
        return PASSWORD;
    }
}
