package java.util;

/** Julian before 15 October 1582. Fields out of range carry over, so 32 January is 1 February. */
final class GregorianCalendar extends Calendar {
    static final int DAY = 86400000;

    // Days are counted from 1 January 1970.
    private static final int FIRST_GREGORIAN_DAY = -141427;
    private static final int GREGORIAN_MARCH_OF_YEAR_0 = -719468;
    private static final int JULIAN_MARCH_OF_YEAR_0 = -719470;

    protected void computeFields() {
        TimeZone zone = getTimeZone();
        long standard = time + zone.getRawOffset();
        split(standard);
        if (zone.useDaylightTime()) {
            split(time + offsetOfFields((int) floorMod(standard, DAY)));
        }
    }

    protected void computeTime() {
        long year = fields[YEAR] + floorDivide(fields[MONTH], 12);
        int month = (int) floorMod(fields[MONTH], 12);
        long day = firstOfMonth(year, month, true) + fields[DATE] - 1;
        if (day < FIRST_GREGORIAN_DAY) {
            day = firstOfMonth(year, month, false) + fields[DATE] - 1;
        }
        if (isSet[DAY_OF_WEEK]) {
            day += fields[DAY_OF_WEEK] - weekday(day);
        }
        long minutes = fields[HOUR_OF_DAY] * 60L + fields[MINUTE];
        long local = day * DAY + (minutes * 60 + fields[SECOND]) * 1000 + fields[MILLISECOND];
        split(local);
        time = local - offsetOfFields((int) floorMod(local, DAY));
    }

    private int offsetOfFields(int millis) {
        TimeZone zone = getTimeZone();
        if (!zone.useDaylightTime()) {
            return zone.getRawOffset();
        }
        return zone.getOffset(1, fields[YEAR], fields[MONTH], fields[DATE], fields[DAY_OF_WEEK], millis);
    }

    private void split(long local) {
        long day = floorDivide(local, DAY);
        boolean gregorian = day >= FIRST_GREGORIAN_DAY;
        // An estimate from the mean length of a year, never too late, and then corrected.
        long year = 1969 + floorDivide(day * 400, gregorian ? 146097 : 146100);
        while (firstOfMonth(year + 1, JANUARY, gregorian) <= day) {
            year++;
        }
        int month = (int) (day - firstOfMonth(year, JANUARY, gregorian)) / 31;
        if (month < DECEMBER && firstOfMonth(year, month + 1, gregorian) <= day) {
            month++;
        }
        int millis = (int) floorMod(local, DAY);
        fields[YEAR] = (int) year;
        fields[MONTH] = month;
        fields[DATE] = (int) (day - firstOfMonth(year, month, gregorian)) + 1;
        fields[DAY_OF_WEEK] = weekday(day);
        fields[HOUR_OF_DAY] = millis / 3600000;
        fields[AM_PM] = fields[HOUR_OF_DAY] / 12;
        fields[HOUR] = fields[HOUR_OF_DAY] % 12;
        fields[MINUTE] = millis / 60000 % 60;
        fields[SECOND] = millis / 1000 % 60;
        fields[MILLISECOND] = millis % 1000;
    }

    // Years that start in March have their leap day last, and their months repeat a 153-day pattern of five.
    private static long firstOfMonth(long year, int month, boolean gregorian) {
        long years = month < MARCH ? year - 1 : year;
        long days = 365 * years + (years >> 2) + (153 * ((month + 10) % 12) + 2) / 5;
        if (gregorian) {
            return GREGORIAN_MARCH_OF_YEAR_0 + days - floorDivide(years, 100) + floorDivide(years, 400);
        }
        return JULIAN_MARCH_OF_YEAR_0 + days;
    }

    private static int weekday(long day) {
        return (int) floorMod(day + THURSDAY - SUNDAY, 7) + SUNDAY;
    }

    private static long floorDivide(long value, int divisor) {
        return value >= 0 ? value / divisor : (value + 1) / divisor - 1;
    }

    private static long floorMod(long value, int divisor) {
        return value - floorDivide(value, divisor) * divisor;
    }
}
