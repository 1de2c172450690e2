import java.io.DataOutputStream;
import java.io.IOException;

/** Writes RareOpcodes.class to standard output: a Runnable with code that obfuscators make and compilers do not. */
public final class RareOpcodesWriter {
    private static final String TYPES = "IJFDL";
    private static final int[] FROM_INT = {Code.NOP, Code.I2L, Code.I2F, Code.I2D};

    private final ClassWriter writer = new ClassWriter();
    private final Code run = new Code();
    private Code code = new Code();
    private int pushed;

    public static void main(String[] arguments) throws IOException {
        new RareOpcodesWriter().write();
    }

    private void write() throws IOException {
        // Every form of each stack instruction: the types before it and after it, bottom first.
        shuffle(Code.SWAP, "IL", "LI");
        shuffle(Code.SWAP, "LF", "FL");
        shuffle(Code.POP2, "LIL", "L");
        shuffle(Code.POP2, "ID", "I");
        shuffle(Code.DUP_X1, "LI", "ILI");
        shuffle(Code.DUP_X2, "IFL", "LIFL");
        shuffle(Code.DUP_X2, "JL", "LJL");
        shuffle(Code.DUP2, "LI", "LILI");
        shuffle(Code.DUP2, "D", "DD");
        shuffle(Code.DUP2_X1, "ILF", "LFILF");
        shuffle(Code.DUP2_X1, "LJ", "JLJ");
        shuffle(Code.DUP2_X2, "LIFL", "FLLIFL");
        shuffle(Code.DUP2_X2, "LIJ", "JLIJ");
        shuffle(Code.DUP2_X2, "DLI", "LIDLI");
        shuffle(Code.DUP2_X2, "JD", "DJD");
        locals();
        overwrittenWhileOnStack();
        subroutineWithMixedLocal();
        nestedSubroutines();
        loopWithValuesOnStack();
        throwAsJump();

        int objectConstructor = writer.method("java/lang/Object", "<init>", "()V");
        code.op(Code.ALOAD_0).op16(Code.INVOKESPECIAL, objectConstructor).op(Code.RETURN);
        writer.addMethod(false, "<init>", "()V", code, new int[0]);
        writer.addMethod(false, "run", "()V", run.op(Code.RETURN), new int[0]);
        writer.write(new DataOutputStream(System.out), "RareOpcodes", "java/lang/Runnable");
    }

    private void shuffle(int opcode, String before, String after) throws IOException {
        for (int i = 0; i < before.length(); i++) {
            push(before.charAt(i));
        }
        code.op(opcode);
        for (int i = after.length() - 1; i >= 0; i--) {
            print(after.charAt(i));
        }
        finish("stack" + opcode + before);
    }

    /** The short, the plain and the wide form of every load and store. */
    private void locals() throws IOException {
        for (int type = 0; type < TYPES.length(); type++) {
            for (int slot = 0; slot < 4; slot++) {
                push(TYPES.charAt(type));
                code.op(Code.ISTORE + 5 + 4 * type + slot).op(Code.ILOAD + 5 + 4 * type + slot);
                code.op8(Code.ISTORE + type, 254).op8(Code.ILOAD + type, 254);
                code.op(Code.WIDE).op16(Code.ISTORE + type, 300 + 2 * type);
            }
        }
        code.op(Code.WIDE).op16(Code.IINC, 300).op8(0x80, 0x01);
        for (int type = 0; type < TYPES.length(); type++) {
            code.op(Code.WIDE).op16(Code.ILOAD + type, 300 + 2 * type);
            print(TYPES.charAt(type));
        }
        finish("locals");
    }

    private void overwrittenWhileOnStack() throws IOException {
        push('L');
        code.op8(Code.ASTORE, 1).op8(Code.ALOAD, 1);
        push('J');
        code.op8(Code.ISTORE + 1, 0).op8(Code.ILOAD + 1, 0);
        push('I');
        code.op8(Code.ISTORE, 1).op8(Code.ILOAD, 1).op8(Code.IINC, 1).op(5).op8(Code.ILOAD, 1);
        print('I');
        print('I');
        print('J');
        print('L');
        finish("overwritten");
    }

    /** The subroutine allocates while local 1 holds a reference for one caller and a number for the other. */
    private void subroutineWithMixedLocal() throws IOException {
        push('L');
        code.op8(Code.ASTORE, 1);
        int first = code.branch(Code.JSR);
        code.op8(Code.ALOAD, 1);
        print('L');
        push('I');
        code.op8(Code.ISTORE, 1);
        int second = code.branch(Code.JSR_W);
        code.op8(Code.ILOAD, 1);
        print('I');
        int toEnd = code.branch(Code.GOTO_W);
        code.aimHere(first);
        code.aimHere(second);
        code.op(Code.WIDE).op16(Code.ASTORE, 310);
        push('L');
        print('L');
        code.op(Code.WIDE).op16(Code.RET, 310);
        code.aimHere(toEnd);
        finish("mixedLocal");
    }

    /** The inner subroutine returns straight to the outer one's caller, whose value waits on the stack. */
    private void nestedSubroutines() throws IOException {
        push('L');
        int outer = code.branch(Code.JSR);
        print('L');
        int toEnd = code.branch(Code.GOTO);
        code.aimHere(outer);
        code.op8(Code.ASTORE, 0);
        int inner = code.branch(Code.JSR);
        code.op(Code.RETURN).aimHere(inner);
        code.op(Code.POP);
        push('L');
        print('L');
        code.op8(Code.RET, 0).aimHere(toEnd);
        finish("nested");
    }

    private void loopWithValuesOnStack() throws IOException {
        push('L');
        push('L');
        code.op8(Code.BIPUSH, 3).op8(Code.ISTORE, 0);
        int top = code.size();
        code.op(Code.SWAP).op(Code.DUP);
        print('L');
        code.op8(Code.IINC, 0).op(-1).op8(Code.ILOAD, 0);
        int toEnd = code.branch(Code.IFEQ);
        code.aim(code.branch(Code.GOTO_W), top);
        code.aimHere(toEnd);
        print('L');
        print('L');
        finish("loop");
    }

    /** The handler lies before the code that it covers. */
    private void throwAsJump() throws IOException {
        int toBody = code.branch(Code.GOTO);
        int handler = code.size();
        print('L');
        code.op8(Code.ALOAD, 2);
        print('L');
        int toEnd = code.branch(Code.GOTO);
        code.aimHere(toBody);
        push('L');
        code.op8(Code.ASTORE, 2);
        int start = code.size();
        push('D');
        code.op(Code.ACONST_NULL).op(Code.ATHROW).aimHere(toEnd);
        finish("throwAsJump", new int[] {start, code.size(), handler});
    }

    /** Every value differs from the others, and a reference is to a new object, which the collector may move. */
    private void push(char type) throws IOException {
        code.op8(Code.BIPUSH, ++pushed);
        if (type == 'L') {
            code.op16(Code.INVOKESTATIC, writer.method("java/lang/String", "valueOf", "(I)Ljava/lang/String;"));
        } else {
            code.op(FROM_INT[TYPES.indexOf(type)]);
        }
    }

    private void print(char type) throws IOException {
        if (type == 'I') {
            code.op(Code.I2L);
        }
        String parameter = type == 'L' ? "Ljava/lang/Object;" : type == 'I' ? "J" : String.valueOf(type);
        code.op16(Code.INVOKESTATIC, writer.method("Out", "add", "(" + parameter + ")V"));
    }

    private void finish(String name) throws IOException {
        finish(name, new int[0]);
    }

    private void finish(String name, int[] handlers) throws IOException {
        code.op16(Code.LDC_W, writer.string(name));
        code.op16(Code.INVOKESTATIC, writer.method("Out", "line", "(Ljava/lang/String;)V")).op(Code.RETURN);
        writer.addMethod(true, name, "()V", code, handlers);
        run.op16(Code.INVOKESTATIC, writer.method("RareOpcodes", name, "()V"));
        code = new Code();
    }
}
