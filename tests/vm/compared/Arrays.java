public final class Arrays extends Cases {
    private int[] absent;
    private int minusOne = -1;

    public static void main(String[] arguments) {
        elements(-129);
        types();
        copies();
        new Arrays().print("fault");
    }

    static void elements(int value) {
        boolean[] truths = {true, false};
        byte[] bytes = {(byte) value, (byte) 0x80};
        char[] characters = {(char) value, 0};
        short[] shorts = {(short) (value * 255), 0};
        long[][][] cube = new long[2][3][4];
        int[][][] ragged = new int[2][0][];
        double[][] rows = new double[2][];
        cube[1][2][3] = Long.MIN_VALUE;
        Out.add(truths[0] && !truths[1]);
        Out.add(bytes[0] * 1000 + bytes[1]);
        Out.add(characters[0] + characters[1]);
        Out.add(shorts[0] + shorts[1]);
        Out.add(cube[1][2][3] + cube[0][2][3] + cube[1].length + cube[1][1].length + ragged[1].length);
        Out.add(cube[0] != cube[1] && rows[1] == null);
        Out.add((new float[3])[2] + (new double[3])[2]);
        Out.line("elements");
    }

    static void types() {
        Object[] samples = {new int[0], new byte[0], new boolean[0], new int[0][], new String[0], new String[1][1],
            new Object[0], new Runnable[0], new Thread[0], new Thread[0][], "text", null};
        for (int i = 0; i < samples.length; i++) {
            Object sample = samples[i];
            Out.add(sample instanceof int[]);
            Out.add(sample instanceof byte[]);
            Out.add(sample instanceof Object[]);
            Out.add(sample instanceof Object[][]);
            Out.add(sample instanceof Runnable[]);
            Out.add(sample instanceof Runnable[][]);
            Out.add(sample instanceof Runnable);
            Out.add(sample != null && sample.getClass().isArray() && sample.equals(sample));
            Out.line(sample == null ? "null" : sample.getClass().getName());
        }
    }

    static void copies() {
        byte[] bytes = {0, 1, 2, 3, 4, 5, 6, 7};
        System.arraycopy(bytes, 0, bytes, 2, 5);
        Out.add(bytes);
        System.arraycopy(bytes, 3, bytes, 1, 5);
        System.arraycopy(bytes, 8, bytes, 8, 0);
        Out.add(bytes);
        String[] strings = new String[3];
        try {
            System.arraycopy(new Object[] {"kept", new Object(), "lost"}, 0, strings, 0, 3);
        } catch (ArrayStoreException e) {
            Out.add(strings[0] + strings[1] + strings[2]);
        }
        Out.line("copies");
    }

    protected Object run(int index) {
        Object[] strings = new String[1];
        Object[] rows = new int[1][];
        switch (index) {
        case 0: return "" + absent.length;
        case 1: return "" + absent[0];
        case 2: return "" + (absent[minusOne] = 1 / (index - 2));
        case 3: return "" + (new byte[1])[1];
        case 4: return "" + (new long[1])[minusOne];
        case 5: return "" + ((new char[0])[0] = 'c');
        case 6: return "" + ((new double[1])[Integer.MIN_VALUE] = 1);
        case 7: return strings[0] = new Object();
        case 8: return strings[1] = new Object();
        case 9: return strings[0] = null;
        case 10: return rows[0] = new long[0];
        case 11: return new int[minusOne];
        case 12: return new String[minusOne];
        case 13: return new int[0][minusOne];
        case 14: return new long[Integer.MAX_VALUE];
        case 15: return "" + ((String[]) rows).length;
        case 16: return copy(null, 0, strings, 0, 0);
        case 17: return copy("text", 0, strings, 0, 0);
        case 18: return copy(new int[1], 0, new float[1], 0, 1);
        case 19: return copy(new byte[1], 0, new boolean[1], 0, 0);
        case 20: return copy(new int[1], 0, rows, 0, 1);
        case 21: return copy(strings, 1, strings, 0, Integer.MAX_VALUE);
        case 22: return copy(strings, 0, strings, 2, 0);
        case 23: return copy(strings, 0, strings, 0, -1);
        case 24: return copy(strings, 0, rows, 0, 1);
        default: return NO_MORE;
        }
    }

    private static String copy(Object from, int fromIndex, Object to, int toIndex, int length) {
        System.arraycopy(from, fromIndex, to, toIndex, length);
        return "copied";
    }
}
