import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** Writes a version 45 class that has a constructor and static methods. */
final class ClassWriter {
    private static final int PUBLIC = 1;
    private static final int STATIC = 8;

    private final ByteArrayOutputStream poolBytes = new ByteArrayOutputStream();
    private final DataOutputStream pool = new DataOutputStream(poolBytes);
    private final ByteArrayOutputStream methodBytes = new ByteArrayOutputStream();
    private final DataOutputStream methods = new DataOutputStream(methodBytes);
    private int poolSize = 1;
    private int methodCount;

    int method(String owner, String name, String descriptor) throws IOException {
        return entry(10, type(owner), entry(12, text(name), text(descriptor)));
    }

    int string(String value) throws IOException {
        return entry(8, text(value), -1);
    }

    /** The handlers are start, end and target of each, and catch everything. */
    void addMethod(boolean isStatic, String name, String descriptor, Code code, int[] handlers) throws IOException {
        byte[] bytes = code.toByteArray();
        writeShorts(methods, new int[] {isStatic ? STATIC : PUBLIC, text(name), text(descriptor), 1, text("Code")});
        methods.writeInt(12 + bytes.length + handlers.length / 3 * 8);
        writeShorts(methods, new int[] {Code.MAX_STACK, Code.MAX_LOCALS, 0, bytes.length});
        methods.write(bytes);
        methods.writeShort(handlers.length / 3);
        for (int i = 0; i < handlers.length; i += 3) {
            writeShorts(methods, new int[] {handlers[i], handlers[i + 1], handlers[i + 2], 0});
        }
        methods.writeShort(0);
        methodCount++;
    }

    void write(DataOutputStream out, String name, String implemented) throws IOException {
        int[] header = {PUBLIC, type(name), type("java/lang/Object"), 1, type(implemented), 0, methodCount};
        writeShorts(out, new int[] {0xcafe, 0xbabe, 3, 45, poolSize});
        out.write(poolBytes.toByteArray());
        writeShorts(out, header);
        out.write(methodBytes.toByteArray());
        out.writeShort(0);
        out.flush();
    }

    private int type(String name) throws IOException {
        return entry(7, text(name), -1);
    }

    private int text(String value) throws IOException {
        pool.write(1);
        pool.writeUTF(value);
        return poolSize++;
    }

    private int entry(int tag, int first, int second) throws IOException {
        pool.write(tag);
        writeShorts(pool, second < 0 ? new int[] {first} : new int[] {first, second});
        return poolSize++;
    }

    private static void writeShorts(DataOutputStream out, int[] values) throws IOException {
        for (int i = 0; i < values.length; i++) {
            out.writeShort(values[i]);
        }
    }
}
