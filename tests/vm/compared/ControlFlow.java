/** Switches, loops, and the order in which expressions are evaluated. */
public final class ControlFlow {
    private static int counter;
    private static long wideCounter;
    private long wideField = 5;
    private byte narrowField = 126;

    public static void main(String[] arguments) {
        for (int i = 0; i < Edges.INTS.length; i++) {
            Out.add(dense(Edges.INTS[i]));
            Out.add(sparse(Edges.INTS[i]));
            Out.add(atTheEnd(Edges.INTS[i]));
        }
        Out.line("switch");
        labels();
        order();
        compoundAssignment(new ControlFlow());
        Out.add(ackermann(2, 3));
        Out.add(depth(1000));
        Out.add(mixed((byte) -1, 1L << 40, 0.5f, 'c', -2.25, (short) -3, "text", true, 9));
        Out.add(half(3f) + third(1d));
        Out.line("calls");
    }

    static int dense(int key) {
        int result = 0;
        switch (key) {
        case -1:
            result += 1;
            //$FALL-THROUGH$
        case 0: result += 10; break;
        default:
            result += 100;
            //$FALL-THROUGH$
        case 2:
        case 3: result += 1000; break;
        case 5: return -5;
        }
        return result;
    }

    static int sparse(int key) {
        switch (key) {
        case Integer.MIN_VALUE: return 1;
        case -32769: return 2;
        case 32: return 3;
        case Integer.MAX_VALUE: return 4;
        default: return 5;
        }
    }

    static int atTheEnd(int key) {
        switch (key) {
        case Integer.MAX_VALUE - 2: return 1;
        case Integer.MAX_VALUE - 1: return 2;
        case Integer.MAX_VALUE: return 3;
        default: return 4;
        }
    }

    static void labels() {
    rows:
        for (int row = 0; row < 9; row++) {
            int column = 0;
            do {
                if (column > row) {
                    continue rows;
                }
                if (row * column == 6) {
                    break rows;
                }
                Out.add(10 * row + column);
            } while (++column < 3);
        }
        Out.line("labels");
    }

    static int next() {
        return ++counter;
    }

    static void order() {
        int i = 1;
        int[] values = {10, 20, 30, 40};
        values[i] = i = 2;
        values[i++] += i++;
        Out.add(values[1] * 100 + values[2]);
        Out.add(i + (i = 7) + (i > 5 ? i++ : --i) + i);
        Out.add(counter + next() * 10 + counter * 100);
        Out.add(next() > 5 && next() > 0 || next() == 3 ^ next() == 0);
        int[] first = values;
        first[(first = new int[] {3})[0]] = 99;
        Out.add(values[3] + first.length);
        int a = 1;
        int b = 2;
        a ^= b ^= a ^= b;
        Out.add(a * 10 + b);
        long wide = 3;
        wide = wide++ + wide++ * (wide = 10) + wide;
        Out.add(wide);
        Out.add(1 + 2 + "x" + 1 + 2 + 'c' + (char) ('c' + i) + null + 1.5f
                + (a > b ? (Object) "a" : values.length + ""));
        Out.line("order");
    }

    static void compoundAssignment(ControlFlow object) {
        long[] longs = {1, 2};
        byte[] bytes = {127};
        char character = 0;
        short small = -1;
        int truncated = 7;
        Out.add(longs[0]++ + (longs[1] *= 3) + longs[0]);
        Out.add(object.wideField-- + (object.wideField <<= 33) + wideCounter++ + ++wideCounter);
        Out.add(++object.narrowField + ++object.narrowField + bytes[0]++ + bytes[0]);
        Out.add(--character + (small >>>= 4) + (truncated *= 1.9) + character + small + truncated);
        Out.line("compound");
    }

    static int ackermann(int m, int n) {
        return m == 0 ? n + 1 : ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
    }

    static long depth(int left) {
        return left == 0 ? 0 : left + depth(left - 1);
    }

    static float half(float value) {
        return value / 2;
    }

    static double third(double value) {
        return value / 3;
    }

    static String mixed(byte b, long j, float f, char c, double d, short s, Object o, boolean z, int i) {
        return b + " " + j + " " + f + " " + c + " " + d + " " + s + " " + o + " " + z + " " + i;
    }
}
