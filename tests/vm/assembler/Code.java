import java.io.ByteArrayOutputStream;

/** The instructions of one method. */
final class Code extends ByteArrayOutputStream {
    static final int MAX_STACK = 12;
    static final int MAX_LOCALS = 320;

    static final int NOP = 0, ACONST_NULL = 1, BIPUSH = 16, LDC_W = 19, ILOAD = 21, ALOAD = 25, ALOAD_0 = 42;
    static final int ISTORE = 54, ASTORE = 58, POP = 87, POP2 = 88, DUP = 89, DUP_X1 = 90, DUP_X2 = 91, DUP2 = 92;
    static final int DUP2_X1 = 93, DUP2_X2 = 94, SWAP = 95, IINC = 132, I2L = 133, I2F = 134, I2D = 135, IFEQ = 153;
    static final int GOTO = 167, JSR = 168, RET = 169, RETURN = 177, INVOKESPECIAL = 183;
    static final int INVOKESTATIC = 184, ATHROW = 191, WIDE = 196, GOTO_W = 200, JSR_W = 201;

    Code op(int opcode) {
        write(opcode);
        return this;
    }

    Code op8(int opcode, int operand) {
        return op(opcode).op(operand);
    }

    Code op16(int opcode, int operand) {
        return op(opcode).op8(operand >> 8, operand);
    }

    /** Returns the branch's position, for aim(). */
    int branch(int opcode) {
        int position = count;
        op16(opcode, 0);
        if (opcode >= GOTO_W) {
            op8(0, 0);
        }
        return position;
    }

    void aim(int branch, int target) {
        int width = (buf[branch] & 0xff) >= GOTO_W ? 4 : 2;
        for (int i = 0; i < width; i++) {
            buf[branch + width - i] = (byte) (target - branch >> 8 * i);
        }
    }

    void aimHere(int branch) {
        aim(branch, count);
    }
}
