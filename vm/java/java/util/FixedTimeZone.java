package java.util;

/** GMT, UTC, or an offset such as GMT+05:30. */
final class FixedTimeZone extends TimeZone {
    static final TimeZone GMT = new FixedTimeZone("GMT", 0);

    private static final int[] LONGEST_MONTHS = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

    private final String id;
    private final int offset;

    private FixedTimeZone(String id, int offset) {
        this.id = id;
        this.offset = offset;
    }

    /** An unknown name means GMT. */
    static TimeZone named(String id) {
        if (id.equals("UTC")) {
            return new FixedTimeZone(id, 0);
        }
        if (!id.startsWith("GMT+") && !id.startsWith("GMT-")) {
            return GMT;
        }
        String digits = id.substring(4);
        int colon = digits.indexOf(':');
        if (colon > 0 && colon == digits.length() - 3) {
            digits = digits.substring(0, colon) + digits.substring(colon + 1);
        }
        try {
            int clock = Integer.parseInt(digits.length() <= 2 ? digits + "00" : digits);
            if (clock < 0 || clock / 100 > 23 || clock % 100 > 59) {
                return GMT;
            }
            String padded = String.valueOf(10000 + clock);
            int millis = (clock / 100 * 60 + clock % 100) * 60000;
            return new FixedTimeZone(id.substring(0, 4) + padded.substring(1, 3) + ':' + padded.substring(3),
                    id.charAt(3) == '-' ? -millis : millis);
        } catch (NumberFormatException e) {
            return GMT;
        }
    }

    public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
        if (era < 0 || era > 1 || month < Calendar.JANUARY || month > Calendar.DECEMBER || day < 1
                || day > LONGEST_MONTHS[month] || dayOfWeek < Calendar.SUNDAY || dayOfWeek > Calendar.SATURDAY
                || millis < 0 || millis >= GregorianCalendar.DAY) {
            throw new IllegalArgumentException("Not a date");
        }
        return offset;
    }

    public int getRawOffset() {
        return offset;
    }

    public boolean useDaylightTime() {
        return false;
    }

    public String getID() {
        return id;
    }
}
