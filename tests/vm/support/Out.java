/** Prints results in ASCII, the same on every VM. */
public final class Out {
    private static final StringBuffer LINE = new StringBuffer();

    private Out() {
    }

    public static void add(long value) {
        LINE.append(' ').append(value);
    }

    public static void add(boolean value) {
        LINE.append(value ? " T" : " F");
    }

    public static void add(float value) {
        LINE.append(" f").append(Integer.toHexString(Float.floatToIntBits(value)));
    }

    public static void add(double value) {
        LINE.append(" d").append(Long.toString(Double.doubleToLongBits(value), 16));
    }

    public static void add(Object value) {
        LINE.append(' ').append(show(value));
    }

    /** Ends a line of added values. */
    public static void line(String label) {
        System.out.println(label + ":" + LINE.toString());
        LINE.setLength(0);
    }

    /** Leaves out an exception's message, which no specification fixes. */
    public static String show(Object value) {
        if (value instanceof Throwable) {
            return value.getClass().getName();
        }
        StringBuffer shown = new StringBuffer();
        if (value instanceof byte[]) {
            byte[] bytes = (byte[]) value;
            for (int i = 0; i < bytes.length; i++) {
                shown.append(Integer.toHexString(0x100 | bytes[i] & 0xff).substring(1));
            }
            return shown.toString();
        }
        String text = String.valueOf(value);
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next >= ' ' && next <= '~') {
                shown.append(next);
            } else {
                shown.append('<').append(Integer.toHexString(next)).append('>');
            }
        }
        return shown.toString();
    }
}
