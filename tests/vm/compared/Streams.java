import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Reader;
import java.io.Writer;

public final class Streams extends Cases {
    private static final String[][] SAMPLES = {{"ISO-8859-1", "caf\u00e9 \u4e2d"}, {"US-ASCII", "caf\u00e9"},
            {"UTF-8", "a\u00e9\u4e2d\ud83d\ude00\u0000"}, {"UTF-16", "a\u4e2d\ud83d\ude00"}, {"UTF-16BE", "a\u4e2d"},
            {"utf-16le", "a\u4e2d"}, {"GBK", "a\u4e2d\u6587\u0e01"}, {"GB2312", "\u6e38\u620f"},
            {"Big5", "\u904a\u6232a"}, {"Shift_JIS", "\u30b2\u30fc\u30e0\\~\uff71"}, {"EUC-KR", "\uac8c\uc784"},
            {"windows-1250", "\u0141\u00f3d\u017a"}, {"windows-1251", "\u0418\u0433\u0440\u0430\ud83d\ude00"},
            {"windows-1252", "\u20ac\u2122"}, {"windows-1255", "\u05e9\u05dc"}, {"windows-1258", "ab\u0111a"},
            {"KOI8-R", "\u0418\u0433"}};

    /** Has only the method that it must have. */
    static final class Trickle extends InputStream {
        private final InputStream source;

        Trickle(byte[] bytes) {
            source = new ByteArrayInputStream(bytes);
        }

        public int read() throws IOException {
            return source.read();
        }
    }

    public static void main(String[] arguments) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeBoolean(true);
        out.writeByte(-2);
        out.writeShort(-300);
        out.writeChars("\u4e2d\uffff");
        out.writeInt(0x80ff0102);
        out.writeLong(0x01020304f5060708L);
        out.writeFloat(-1.5f);
        out.writeDouble(Math.PI);
        out.writeUTF("a\u0000\u00e9\u4e2d\ud83d\ude00");
        out.write(new byte[] {1, 2, 3, 4, 5, 6, 7}, 1, 6);
        byte[] data = bytes.toByteArray();
        Out.add(data);
        Out.line("written");
        readBack(new ByteArrayInputStream(data));
        readBack(new DataInputStream(new ByteArrayInputStream(data)));
        readBack(new Trickle(data));
        for (int i = 0; i < SAMPLES.length; i++) {
            encoding(SAMPLES[i][0], SAMPLES[i][1]);
        }
        new Streams().print("case");
    }

    static void readBack(InputStream source) throws IOException {
        DataInputStream in = new DataInputStream(source);
        Out.add(in.readBoolean() + " " + in.readByte() + " " + in.readShort() + " " + in.readChar());
        Out.add(in.readUnsignedShort() + " " + in.readInt() + " " + in.readLong());
        Out.add(in.readFloat() + " " + in.readDouble() + " " + in.readUTF());
        Out.add(source.read() + " " + in.skipBytes(1) + " " + in.readUnsignedByte() + " " + in.available());
        try {
            Out.add(in.readInt());
        } catch (EOFException e) {
            Out.add(in.read());
        }
        Out.line("read");
    }

    static void encoding(String name, String text) throws IOException {
        byte[] bytes = text.getBytes(name);
        Out.add(bytes);
        Out.add(new String(bytes, name));
        Reader reader = new InputStreamReader(new Trickle(bytes), name);
        for (int next = reader.read(); next >= 0; next = reader.read()) {
            Out.add(next);
        }
        char[] all = new char[20];
        Out.add(new String(all, 0, new InputStreamReader(new ByteArrayInputStream(bytes), name).read(all)));
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        Writer writer = new OutputStreamWriter(written, name);
        for (int i = 0; i < text.length(); i++) {
            writer.write(text.charAt(i));
        }
        writer.close();
        Out.add(written.toByteArray());
        Out.line(name);
    }

    protected Object run(int index) throws IOException {
        byte[] buffer = new byte[4];
        InputStream in = new ByteArrayInputStream(new byte[] {0, 2, (byte) 0xc3, 0x41, 5}, 0, 99);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        switch (index) {
        case 0: return in.read(buffer) + " " + in.read(buffer) + " " + in.read(buffer) + " " + in.skip(3);
        case 1:
            in.skip(1);
            in.mark(0);
            in.skip(2);
            in.reset();
            return in.read() + " " + in.available() + in.skip(-1);
        case 2: return "" + in.read(buffer, 2, 3);
        case 3: return "" + in.read(null, 0, 0);
        case 4: return new DataInputStream(in).readUTF();
        case 5: new DataInputStream(in).readFully(new byte[6]); return "";
        case 6: new DataOutputStream(out).writeUTF(new String(new char[40000])); return "";
        case 7: out.write(buffer, 1, Integer.MAX_VALUE); return "";
        case 8: new Trickle(buffer).reset(); return "";
        case 9: return "text".getBytes("no-such");
        case 10: return new InputStreamReader(in, "no-such");
        case 11:
            return new String(new byte[] {0x61, (byte) 0x80, (byte) 0xe4, (byte) 0xb8, 0x62, (byte) 0xc3}, "UTF-8");
        case 12: return new String(new byte[] {(byte) 0xff, (byte) 0xfe, 0x2d, 0x4e}, "UTF-16");
        case 13: return new String(new byte[] {0x61, (byte) 0xd6}, "GBK");
        case 14: return new String(buffer, 3, 2, "UTF-8");
        case 15:
            Reader closed = new InputStreamReader(in);
            closed.close();
            return "" + closed.read();
        case 16: Reader reader = new InputStreamReader(in, "ISO-8859-1"); return reader.skip(3) + " " + reader.read();
        case 17:
            PrintStream print = new PrintStream(out);
            print.print(1.5f);
            print.println(true);
            return out;
        case 18:
            PrintStream shut = new PrintStream(out);
            shut.close();
            shut.print('x');
            return "" + shut.checkError();
        default: return NO_MORE;
        }
    }
}
