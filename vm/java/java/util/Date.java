package java.util;

public class Date {
    private static final String DAYS = "SunMonTueWedThuFriSat";
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    private long time;

    public Date() {
        this(System.currentTimeMillis());
    }

    public Date(long time) {
        this.time = time;
    }

    public long getTime() {
        return time;
    }

    public void setTime(long time) {
        this.time = time;
    }

    public boolean equals(Object other) {
        return other instanceof Date && ((Date) other).getTime() == getTime();
    }

    public int hashCode() {
        return (int) (getTime() ^ getTime() >> 32);
    }

    public String toString() {
        Calendar calendar = Calendar.getInstance();
        calendar.setTime(this);
        return name(DAYS, calendar.get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY) + ' '
                + name(MONTHS, calendar.get(Calendar.MONTH)) + ' ' + padded(calendar.get(Calendar.DATE), 2) + ' '
                + padded(calendar.get(Calendar.HOUR_OF_DAY), 2) + ':' + padded(calendar.get(Calendar.MINUTE), 2) + ':'
                + padded(calendar.get(Calendar.SECOND), 2) + ' ' + calendar.getTimeZone().getID() + ' '
                + padded(calendar.get(Calendar.YEAR), 4);
    }

    private static String name(String names, int index) {
        return names.substring(3 * index, 3 * index + 3);
    }

    private static String padded(int number, int width) {
        String digits = String.valueOf(number);
        return "0000".substring(0, Math.max(0, width - digits.length())) + digits;
    }
}
