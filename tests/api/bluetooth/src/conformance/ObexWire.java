package conformance;

import java.io.IOException;
import java.util.Calendar;
import java.util.Date;
import javax.microedition.io.Connector;
import javax.obex.ClientSession;
import javax.obex.HeaderSet;
import javax.obex.Operation;
import javax.obex.ResponseCodes;

/** Each end of OBEX against packets written out from IrOBEX 1.2, so that they cannot merely agree with each other. */
final class ObexWire extends Check {
    /** The header Name, "A.TXT". */
    private static final String NAME = "01000F0041002E0054005800540000";

    static void playClient(String url) throws IOException {
        Line line = new Line("btspp" + url.substring("btgoep".length()));
        // A limit of 255 bytes.
        exchange(line, "800007100000FF", "A0000710002000");
        exchange(line, "020018" + NAME + "480006010203", "900003");
        exchange(line, "8200084900050405", "A00003");
        exchange(line, "830012" + NAME, "A00010" + "C300000005" + "4900080102030405");
        exchange(line, "820012" + NAME, "A00003");
        exchange(line, "830012" + NAME, "C40003");
        exchange(line, "870003", "D10003");
        exchange(line, "810003", "A00003");
        // A header that runs past its packet ends the session.
        line.send(hex("82000601FFFF"));
        same(-1, line.in.read());
        line.close();
    }

    /** The other end of checkClient. */
    static void playServer(Line line) throws IOException {
        line.expect(hex("80000710002000"));
        exchange(line, "A0000C100000FF" + "CB00000007", "850019" + "0300" + "CB00000007" + NAME);
        exchange(line, "A00003", "02002A" + "CB00000007" + "440013" + "3139393931323331543233353935395A" + NAME);
        exchange(line, "900003", "8200084900050102");
        exchange(line, "A10003", "810008CB00000007");
        line.send(hex("A00003"));
        line.close();
    }

    static void checkClient(String serialUrl) throws IOException {
        ClientSession session = (ClientSession) Connector.open("btgoep" + serialUrl.substring("btspp".length()));
        same(ResponseCodes.OBEX_HTTP_OK, session.connect(null).getResponseCode());
        HeaderSet headers = session.createHeaderSet();
        headers.setHeader(HeaderSet.NAME, "A.TXT");
        session.setPath(headers, true, false);

        Calendar time = Calendar.getInstance();
        time.setTime(new Date(946684799000L));
        headers = session.createHeaderSet();
        headers.setHeader(HeaderSet.TIME_ISO_8601, time);
        headers.setHeader(HeaderSet.NAME, "A.TXT");
        Operation put = session.put(headers);
        put.openOutputStream().write(new byte[] {1, 2});
        same(ResponseCodes.OBEX_HTTP_CREATED, put.getResponseCode());
        put.close();
        same(ResponseCodes.OBEX_HTTP_OK, session.disconnect(null).getResponseCode());
        session.close();
    }

    private static void exchange(Line line, String sent, String expected) throws IOException {
        line.send(hex(sent));
        line.expect(hex(expected));
    }
}
