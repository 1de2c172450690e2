import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.util.Date;
import java.util.TimeZone;
import javax.microedition.io.Connector;

/** Where the library follows CLDC and phones, and not OpenJDK. */
public final class PhoneLibrary extends Cases {
    public static void main(String[] arguments) throws IOException {
        byte[] high = {(byte) 0xe9, (byte) 0x80};
        Check.equal("default decoding", "<e9><80>", new String(high));
        Check.equal("default encoding", "e93f", "\u00e9\u20ac".getBytes());
        Check.equal("default reader", 0xe9, new InputStreamReader(new ByteArrayInputStream(high)).read());
        Check.equal("case stays in Latin-1", "<df><ff><b5>", "\u00df\u00ff\u00b5".toUpperCase());
        byte[] modified = {(byte) 0xc0, (byte) 0x80, (byte) 0xed, (byte) 0xa0, (byte) 0xbd};
        Check.equal("UTF-8 as writeUTF writes it", "<0><d83d>", new String(modified, "UTF8"));
        Check.equal("date", "Wed Nov 25 12:00:00 GMT 2009", new Date(1259150400000L));
        Check.equal("shortest digits", "1.0E23", Double.toString(1e23));

        InputStream underneath = new ByteArrayInputStream("\u4e2d\u6587!".getBytes("UTF-8"));
        Check.equal("reader fills", 2, new InputStreamReader(underneath, "UTF-8").read(new char[2]));
        Check.equal("reader takes no more than it needs", '!', underneath.read());
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        new OutputStreamWriter(written, "UTF-8").write("\u00e9");
        Check.equal("writer holds nothing back", "c3a9", written.toByteArray());

        DataInputStream decrypting = new DataInputStream(new ByteArrayInputStream(new byte[4])) {
            public int read() throws IOException {
                return super.read() ^ 0x11;
            }
        };
        Check.equal("numbers are read through read()", 0x11111111, decrypting.readInt());
        resources();
        new PhoneLibrary().check("refusal", new String[] {"NumberFormatException", "IllegalArgumentException",
            "IllegalArgumentException", "IllegalArgumentException", "ConnectionNotFoundException",
            "ClassNotFoundException", "IllegalArgumentException", "ArrayIndexOutOfBoundsException"});
        Check.done();
    }

    static void resources() throws IOException {
        Class anchor = PhoneLibrary.class;
        DataInputStream in = (DataInputStream) anchor.getResourceAsStream("/data/digits.txt");
        Check.equal("available", 11, in.available());
        in.skip(2);
        in.mark(0);
        Check.equal("one read fills", 9, in.read(new byte[99]));
        in.reset();
        Check.equal("reset", '2', in.read());
        Check.equal("missing", "null", anchor.getResourceAsStream("/data/absent.txt"));
    }

    protected Object run(int index) throws Exception {
        switch (index) {
        case 0: return "" + Integer.parseInt("+1");
        case 1: return Connector.open(null);
        case 2: return Connector.open("no scheme");
        case 3: return Connector.open("http://localhost/", 4);
        case 4: return Connector.open("gopher://localhost/");
        case 5: return Class.forName("softkey.vm.Machine");
        case 6: return "" + TimeZone.getDefault().getOffset(1, 2009, 12, 1, 1, 0);
        case 7: return new StringBuffer().insert(-1, 'c');
        default: return NO_MORE;
        }
    }
}
