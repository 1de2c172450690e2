import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;

/** Checks that the compared programs, between them, hold every instruction and every wide form. */
public final class OpcodeCensus {
    private static final String[] CLASSES = {
            "RareOpcodes", "Arithmetic", "Arrays", "ControlFlow", "Exceptions", "Objects", "Edges"};
    private static final int IINC = 132, RET = 169, TABLESWITCH = 170, LOOKUPSWITCH = 171, INVOKEDYNAMIC = 186;
    private static final int WIDE = 196, LAST = 201;
    // First opcode, last opcode and bytes of operands.
    private static final int[][] OPERANDS = {{16, 16, 1}, {17, 17, 2}, {18, 18, 1}, {19, 20, 2}, {21, 25, 1},
            {54, 58, 1}, {132, 132, 2}, {153, 168, 2}, {169, 169, 1}, {178, 184, 2}, {185, 185, 4}, {187, 187, 2},
            {188, 188, 1}, {189, 189, 2}, {192, 193, 2}, {197, 197, 3}, {198, 199, 2}, {200, 201, 4}};

    private static final boolean[] SEEN = new boolean[256];
    private static final boolean[] SEEN_WIDE = new boolean[256];

    public static void main(String[] arguments) throws IOException {
        for (int i = 0; i < CLASSES.length; i++) {
            readClass(new DataInputStream(OpcodeCensus.class.getResourceAsStream("/" + CLASSES[i] + ".class")));
        }
        for (int opcode = 0; opcode <= LAST; opcode++) {
            Check.that("opcode " + opcode, SEEN[opcode] == (opcode != INVOKEDYNAMIC));
            boolean widens =
                    opcode >= 21 && opcode <= 25 || opcode >= 54 && opcode <= 58 || opcode == IINC || opcode == RET;
            Check.that("wide " + opcode, SEEN_WIDE[opcode] == widens);
        }
        Check.done();
    }

    static void readClass(DataInputStream in) throws IOException {
        in.skip(8);
        String[] texts = new String[in.readUnsignedShort()];
        for (int i = 1; i < texts.length; i++) {
            int tag = in.read();
            if (tag == 1) {
                texts[i] = in.readUTF();
            } else if (tag == 5 || tag == 6) {
                in.skip(8);
                i++;
            } else {
                in.skip(tag == 7 || tag == 8 ? 2 : 4);
            }
        }
        in.skip(6);
        in.skip(2 * in.readShort());
        readMembers(in, texts);
        readMembers(in, texts);
    }

    static void readMembers(DataInputStream in, String[] texts) throws IOException {
        for (int members = in.readShort(); members > 0; members--) {
            in.skip(6);
            for (int attributes = in.readShort(); attributes > 0; attributes--) {
                String name = texts[in.readShort()];
                byte[] body = new byte[in.readInt()];
                in.readFully(body);
                if (name.equals("Code")) {
                    int length = new DataInputStream(new ByteArrayInputStream(body, 4, 4)).readInt();
                    readCode(new DataInputStream(new ByteArrayInputStream(body, 8, length)), length);
                }
            }
        }
    }

    static void readCode(DataInputStream code, int length) throws IOException {
        for (int opcode = code.read(); opcode >= 0; opcode = code.read()) {
            SEEN[opcode] = true;
            if (opcode == WIDE) {
                int widened = code.read();
                SEEN_WIDE[widened] = true;
                code.skip(widened == IINC ? 4 : 2);
            } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
                code.skip((code.available() - length & 3) + 4);
                int first = code.readInt();
                code.skip(opcode == LOOKUPSWITCH ? 8 * first : 4 * (code.readInt() - first + 1));
            }
            for (int i = 0; i < OPERANDS.length; i++) {
                if (opcode >= OPERANDS[i][0] && opcode <= OPERANDS[i][1]) {
                    code.skip(OPERANDS[i][2]);
                }
            }
        }
    }
}
