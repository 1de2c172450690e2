import java.util.Random;

public final class Numbers {
    private static final String[] INTEGERS = {"0", "-0", "127", "128", "-128", "-129", "32767", "-32769", "2147483647",
            "2147483648", "-2147483648", "-2147483649", "9223372036854775807", "9223372036854775808",
            "-9223372036854775808", "99999999999999999999", "007", "7fffffff", "Zz", "", "-", "--1", " 1", "1.0", null};
    private static final String[] REALS = {"0", "-0", "1.", ".5", "+1.5e3", "1E-2f", " 2.5d\n", "1e400", "-1e-400",
            "3.4028235e38", "3.4028236e38", "1.00000017881393421514957253748434595763683319091796875001", "4.9e-324",
            "2.2250738585072011e-308", "1e99999999999", "NaN", "-Infinity", "", ".", "e5", "1e", "1,5", "1 2", "nan",
            "1ff"};

    public static void main(String[] arguments) {
        for (int i = 0; i < INTEGERS.length; i++) {
            for (int way = 0; way < 8; way++) {
                try {
                    Out.add(parse(INTEGERS[i], way));
                } catch (NumberFormatException e) {
                    Out.add("!");
                }
            }
            Out.line("parse " + INTEGERS[i]);
        }
        for (int i = 0; i < REALS.length; i++) {
            try {
                Out.add(Float.parseFloat(REALS[i]));
                Out.add(Double.valueOf(REALS[i]).doubleValue());
            } catch (NumberFormatException e) {
                Out.add("!");
            }
            Out.line("real " + i);
        }
        for (int i = 0; i < Edges.LONGS.length; i++) {
            long wide = Edges.LONGS[i];
            int narrow = (int) wide;
            Out.add(Long.toString(wide, 2) + " " + Long.toString(wide, 36) + " " + Integer.toString(narrow, 37));
            Out.add(Integer.toHexString(narrow) + " " + Integer.toOctalString(narrow) + " "
                    + Integer.toBinaryString(narrow));
            boxes(new Object[] {new Long(wide), new Integer(narrow), new Short((short) wide), new Byte((byte) wide),
                    new Character((char) wide), new Boolean(wide > 0)});
        }
        realsAsText();
        functions();
    }

    static long parse(String text, int way) {
        switch (way) {
        case 0: return Byte.parseByte(text);
        case 1: return Short.parseShort(text);
        case 2: return Integer.parseInt(text);
        case 3: return Long.parseLong(text);
        case 4: return Integer.valueOf(text, 16).intValue();
        case 5: return Long.parseLong(text, 36);
        case 6: return Integer.parseInt(text, 1);
        default: return Integer.parseInt(text, 37);
        }
    }

    static void boxes(Object[] boxes) {
        for (int i = 0; i < boxes.length; i++) {
            Out.add(boxes[i] + "#" + boxes[i].hashCode() + boxes[i].equals(boxes[1]));
        }
        Out.line("boxes");
    }

    // Before version 19, OpenJDK prints a digit too many for some large numbers, so those are left out.
    static void realsAsText() {
        double[] samples = {0, -0d, 1, 100, 0.1, 0.001, 0.00099, 9999999, 1e7, 1.2345e-5, 1 / 3d, 123456.789, Math.PI,
                Float.MIN_VALUE, Float.MAX_VALUE, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN,
                Double.NEGATIVE_INFINITY};
        for (int i = 0; i < samples.length; i++) {
            Double boxed = new Double(samples[i]);
            Out.add(boxed.isNaN() + " " + boxed.isInfinite() + " " + boxed.byteValue() + " " + boxed.longValue());
            Out.add(boxed.equals(new Double(-samples[i])) + " " + new Float(samples[i]).equals(new Float(-samples[i])));
            boxes(new Object[] {boxed, new Float(samples[i])});
        }
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            double value = random.nextDouble() * random.nextInt(1000000);
            double any = Double.longBitsToDouble(random.nextLong());
            Out.add(value + " " + (float) value);
            Out.add(Double.parseDouble(Double.toString(any)));
        }
        Out.line("random reals");
    }

    static void functions() {
        for (int i = 0; i < Edges.DOUBLES.length; i++) {
            double a = Edges.DOUBLES[i];
            double[] results = {Math.sqrt(a), Math.floor(a), Math.ceil(a), Math.abs(a), Math.abs((float) a),
                    Math.sin(a), Math.cos(a), Math.tan(a), Math.asin(a), Math.acos(a), Math.atan(a), Math.abs((int) a),
                    Math.abs((long) a)};
            for (int j = 0; j < results.length; j++) {
                Out.add(results[j]);
            }
            for (int j = 0; j < Edges.DOUBLES.length; j++) {
                double b = Edges.DOUBLES[j];
                Out.add(digest(new double[] {Math.atan2(a, b), Math.min(a, b), Math.max(a, b),
                                       Math.min((float) a, (float) b), Math.max((float) a, (float) b),
                                       Math.min((int) a, (int) b), Math.max((long) a, (long) b)},
                        0));
            }
            Out.line("math " + i);
        }
        Random random = new Random(2);
        double[] results = new double[9];
        for (double scale = 1; scale < 2e6; scale *= 10) {
            long digest = 0;
            for (int i = 0; i < 2000; i++) {
                double unit = 2 * random.nextDouble() - 1;
                results[0] = Math.sin(unit * scale);
                results[1] = Math.cos(unit * scale);
                results[2] = Math.tan(unit * scale);
                results[3] = Math.asin(unit);
                results[4] = Math.acos(unit);
                results[5] = Math.atan(unit * scale);
                results[6] = Math.atan2(unit, random.nextDouble() - 0.5);
                results[7] = Math.sin(i * Math.PI / 180);
                results[8] = Math.tan(i * Math.PI / 2);
                digest = digest(results, digest);
            }
            Out.add(digest);
        }
        Out.line("trigonometry");
    }

    static long digest(double[] values, long start) {
        long digest = start;
        for (int i = 0; i < values.length; i++) {
            long bits = Double.doubleToLongBits(values[i]);
            digest = digest * 1000003 + (bits ^ bits >>> 32);
        }
        return digest;
    }
}
