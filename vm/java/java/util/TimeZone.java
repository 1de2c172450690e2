package java.util;

public abstract class TimeZone {
    public TimeZone() {
    }

    public abstract int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis);

    public abstract int getRawOffset();

    public abstract boolean useDaylightTime();

    public String getID() {
        return null;
    }

    public static TimeZone getTimeZone(String id) {
        return FixedTimeZone.named(id);
    }

    public static TimeZone getDefault() {
        return FixedTimeZone.GMT;
    }

    public static String[] getAvailableIDs() {
        return new String[] {"GMT", "UTC"};
    }
}
