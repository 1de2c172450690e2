package javax.microedition.location;

/** Degrees as "61:30:36.5" or as "61:30.6". */
final class CoordinateText {
    private static final int SECOND_DECIMALS = 3;
    private static final int MINUTE_DECIMALS = 5;

    private CoordinateText() {
    }

    static String format(double degrees, boolean withSeconds) {
        long unit = withSeconds ? 1000 : 100000;
        long perDegree = unit * (withSeconds ? 3600 : 60);
        long count = (long) Math.floor(Math.abs(degrees) * perDegree + 0.5);
        // 180 degrees east cannot be written.
        count = degrees > 0 ? Math.min(count, 180 * perDegree - 1) : count;
        StringBuffer text = new StringBuffer(degrees < 0 && count > 0 ? "-" : "").append(count / perDegree);
        for (long place = perDegree / 60; place >= unit; place /= 60) {
            text.append(':').append(Long.toString(100 + count / place % 60).substring(1));
        }
        String fraction = Long.toString(unit + count % unit).substring(1);
        while (fraction.endsWith("0")) {
            fraction = fraction.substring(0, fraction.length() - 1);
        }
        return text.append(fraction.length() == 0 ? "" : ".").append(fraction).toString();
    }

    static double parse(String text) {
        boolean negative = text.startsWith("-");
        int start = negative ? 1 : 0;
        int at = text.indexOf(':');
        require(at > start && at - start <= 3 && (at - start == 1 || text.charAt(start) != '0'), text);
        double value = digits(text, start, at);
        double perDegree = 1;
        for (; text.startsWith(":", at) && perDegree < 3600; at += 3) {
            int sixtieths = digits(text, at + 1, at + 3);
            require(sixtieths < 60, text);
            value = value * 60 + sixtieths;
            perDegree *= 60;
        }
        if (at < text.length()) {
            int decimals = text.length() - at - 1;
            require(text.charAt(at) == '.' && decimals > 0
                    && decimals <= (perDegree == 60 ? MINUTE_DECIMALS : SECOND_DECIMALS), text);
            while (++at < text.length()) {
                value = value * 10 + digits(text, at, at + 1);
                perDegree *= 10;
            }
        }
        return (negative ? -value : value) / perDegree;
    }

    private static int digits(String text, int start, int end) {
        int value = 0;
        for (int i = start; i < end; i++) {
            require(i < text.length() && text.charAt(i) >= '0' && text.charAt(i) <= '9', text);
            value = value * 10 + text.charAt(i) - '0';
        }
        return value;
    }

    private static void require(boolean holds, String text) {
        if (!holds) {
            throw new IllegalArgumentException("not a coordinate: " + text);
        }
    }
}
