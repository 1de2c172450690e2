package java.util;

public abstract class Calendar {
    public static final int YEAR = 1;
    public static final int MONTH = 2;
    public static final int DATE = 5;
    public static final int DAY_OF_MONTH = 5;
    public static final int DAY_OF_WEEK = 7;
    public static final int AM_PM = 9;
    public static final int HOUR = 10;
    public static final int HOUR_OF_DAY = 11;
    public static final int MINUTE = 12;
    public static final int SECOND = 13;
    public static final int MILLISECOND = 14;

    public static final int SUNDAY = 1;
    public static final int MONDAY = 2;
    public static final int TUESDAY = 3;
    public static final int WEDNESDAY = 4;
    public static final int THURSDAY = 5;
    public static final int FRIDAY = 6;
    public static final int SATURDAY = 7;

    public static final int JANUARY = 0;
    public static final int FEBRUARY = 1;
    public static final int MARCH = 2;
    public static final int APRIL = 3;
    public static final int MAY = 4;
    public static final int JUNE = 5;
    public static final int JULY = 6;
    public static final int AUGUST = 7;
    public static final int SEPTEMBER = 8;
    public static final int OCTOBER = 9;
    public static final int NOVEMBER = 10;
    public static final int DECEMBER = 11;

    public static final int AM = 0;
    public static final int PM = 1;

    protected int[] fields = new int[MILLISECOND + 1];
    /** Which fields were set since the time was last computed. */
    protected boolean[] isSet = new boolean[MILLISECOND + 1];
    protected long time = System.currentTimeMillis();

    private TimeZone zone = TimeZone.getDefault();
    // At most one of these holds.
    private boolean fieldsAreStale = true;
    private boolean timeIsStale;

    protected Calendar() {
    }

    public static Calendar getInstance() {
        return new GregorianCalendar();
    }

    public static Calendar getInstance(TimeZone zone) {
        Calendar calendar = new GregorianCalendar();
        calendar.setTimeZone(zone);
        return calendar;
    }

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final void setTime(Date date) {
        setTimeInMillis(date.getTime());
    }

    protected long getTimeInMillis() {
        if (timeIsStale) {
            computeTime();
            adoptTime();
        }
        return time;
    }

    protected void setTimeInMillis(long millis) {
        time = millis;
        adoptTime();
    }

    public final int get(int field) {
        getTimeInMillis();
        refreshFields();
        return fields[field];
    }

    public final void set(int field, int value) {
        refreshFields();
        fields[field] = value;
        isSet[field] = true;
        timeIsStale = true;
        // Of two fields that say the same thing, the one set last wins.
        if (field == DATE) {
            isSet[DAY_OF_WEEK] = false;
        } else if (field == HOUR_OF_DAY) {
            fields[AM_PM] = value / 12;
            fields[HOUR] = value % 12;
        } else if (field == HOUR || field == AM_PM) {
            fields[HOUR_OF_DAY] = 12 * fields[AM_PM] + fields[HOUR];
        }
    }

    public boolean equals(Object other) {
        if (!(other instanceof Calendar)) {
            return false;
        }
        Calendar calendar = (Calendar) other;
        return getTimeInMillis() == calendar.getTimeInMillis() && zone.getRawOffset() == calendar.zone.getRawOffset();
    }

    public boolean before(Object other) {
        return other instanceof Calendar && getTimeInMillis() < ((Calendar) other).getTimeInMillis();
    }

    public boolean after(Object other) {
        return other instanceof Calendar && getTimeInMillis() > ((Calendar) other).getTimeInMillis();
    }

    public void setTimeZone(TimeZone zone) {
        if (zone == null) {
            throw new NullPointerException();
        }
        this.zone = zone;
        fieldsAreStale = !timeIsStale;
    }

    public TimeZone getTimeZone() {
        return zone;
    }

    protected abstract void computeFields();

    protected abstract void computeTime();

    private void adoptTime() {
        timeIsStale = false;
        fieldsAreStale = true;
        isSet = new boolean[isSet.length];
    }

    private void refreshFields() {
        if (fieldsAreStale) {
            fieldsAreStale = false;
            computeFields();
        }
    }
}
