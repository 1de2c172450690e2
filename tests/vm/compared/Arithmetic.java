/** Every arithmetic, conversion and comparison instruction, on every pair of edge values. */
public final class Arithmetic {
    public static void main(String[] arguments) {
        for (int i = 0; i < Edges.INTS.length; i++) {
            withConstants(Edges.INTS[i]);
            for (int j = 0; j < Edges.INTS.length; j++) {
                pair(Edges.INTS[i], Edges.INTS[j]);
            }
        }
        for (int i = 0; i < Edges.LONGS.length; i++) {
            for (int j = 0; j < Edges.LONGS.length; j++) {
                pair(Edges.LONGS[i], Edges.LONGS[j]);
            }
        }
        for (int i = 0; i < Edges.FLOATS.length; i++) {
            for (int j = 0; j < Edges.FLOATS.length; j++) {
                pair(Edges.FLOATS[i], Edges.FLOATS[j]);
            }
        }
        for (int i = 0; i < Edges.DOUBLES.length; i++) {
            for (int j = 0; j < Edges.DOUBLES.length; j++) {
                pair(Edges.DOUBLES[i], Edges.DOUBLES[j]);
            }
        }
    }

    static void pair(int a, int b) {
        add(new long[] {a + b, a - b, a * b, a & b, a | b, a ^ b, a << b, a >> b, a >>> b, -a, ~a, (byte) a, (char) a,
                (short) a, (int) (float) a, (long) (double) a});
        try {
            Out.add(a / b);
        } catch (ArithmeticException e) {
            Out.add(e);
        }
        try {
            Out.add(a % b);
        } catch (ArithmeticException e) {
            Out.add(e);
        }
        add(new boolean[] {a == b, a != b, a<b, a <= b, a> b, a >= b});
        Out.line("int");
    }

    /** A translator gives constants on either side forms of their own. */
    static void withConstants(int a) {
        add(new long[] {a + 1, 1 + a, a - 40000, 5 - a, a * -3, 100000 * a, a / 2, a / -1, a / 7, a / 1024,
                1000 / (a | 1), a % 2, a % -1, a % 256, a % 10, a & 0xff00, a | 0x80000000, a ^ -1, a << 33, a >> -1,
                a >>> 32, 1 << a, -8 >> a, -8 >>> a, a / Integer.MIN_VALUE, a % Integer.MIN_VALUE,
                a - Integer.MIN_VALUE, (long) a << 65, (long) a * a >> 16, ((long) a << 16) / 3, (long) a >>> 1});
        add(new boolean[] {
                a == 0, a != 0, a<0, a <= 0, a> 0, a >= 0, a == 5, 5 != a, 5 < a, 5 <= a, a > -32769, 65536 >= a});
        try {
            Out.add(a / 0);
        } catch (ArithmeticException e) {
            Out.add(e);
        }
        int changing = a;
        changing += 127;
        changing -= 32768;
        Out.add(changing++ + changing * --changing - (changing = 3) + changing);
        Out.line("constants");
    }

    static void pair(long a, long b) {
        add(new long[] {a + b, a - b, a * b, a & b, a | b, a ^ b, a << b, a >> b, a >>> b, -a, (int) a, a + 1L});
        Out.add((float) a);
        Out.add((double) a);
        try {
            Out.add(a / b);
        } catch (ArithmeticException e) {
            Out.add(e);
        }
        try {
            Out.add(a % b);
        } catch (ArithmeticException e) {
            Out.add(e);
        }
        add(new boolean[] {a == b, a != b, a<b, a <= b, a> b, a >= b, a > 0L});
        Out.line("long");
    }

    static void pair(float a, float b) {
        float[] results = {a + b, a - b, a * b, a / b, a % b, -a, a * b + a, a + 0f, a * 1f, 2f / a};
        for (int i = 0; i < results.length; i++) {
            Out.add(results[i]);
        }
        Out.add((double) a);
        add(new long[] {(int) a, (long) a, (byte) a, (char) a});
        add(new boolean[] {a == b, a != b, a<b, a <= b, a> b, a >= b, !(a < b), !(a <= b), !(a > b), !(a >= b)});
        Out.line("float");
    }

    static void pair(double a, double b) {
        double[] results = {a + b, a - b, a * b, a / b, a % b, -a, a * b + a, a + 0d, 1d / a};
        for (int i = 0; i < results.length; i++) {
            Out.add(results[i]);
        }
        Out.add((float) a);
        add(new long[] {(int) a, (long) a, (short) a});
        add(new boolean[] {a == b, a != b, a<b, a <= b, a> b, a >= b, !(a < b), !(a <= b), !(a > b), !(a >= b)});
        Out.line("double");
    }

    private static void add(long[] values) {
        long digest = 0;
        for (int i = 0; i < values.length; i++) {
            digest = digest * 1000003 + values[i];
        }
        Out.add(digest);
    }

    private static void add(boolean[] truths) {
        int bits = 0;
        for (int i = 0; i < truths.length; i++) {
            bits = 2 * bits + (truths[i] ? 1 : 0);
        }
        Out.add(bits);
    }
}
