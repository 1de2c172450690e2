import java.util.Calendar;
import java.util.Date;
import java.util.Random;
import java.util.TimeZone;

public final class Dates {
    private static final int[] FIELDS = {Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.DAY_OF_WEEK,
            Calendar.AM_PM, Calendar.HOUR, Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND,
            Calendar.MILLISECOND};
    private static final String[] ZONES = {"GMT", "UTC", "GMT+05:30", "GMT-8", "GMT+0100", "GMT+25", "Nowhere"};

    public static void main(String[] arguments) {
        Random random = new Random(3);
        long[] instants = {0, -1, 951782400000L, 4107542399999L, -12219292800000L, -12219292800001L, -30000000000000L};
        for (int i = 0; i < 150; i++) {
            TimeZone zone = TimeZone.getTimeZone(ZONES[i < instants.length ? 0 : i % ZONES.length]);
            Calendar calendar = Calendar.getInstance(zone);
            calendar.setTime(new Date(i < instants.length ? instants[i] : random.nextLong() % 10000000000000L));
            addFields(calendar);
            int field = FIELDS[i % FIELDS.length];
            boolean bounded = field == Calendar.DAY_OF_WEEK || field == Calendar.AM_PM;
            calendar.set(field, bounded ? 1 : calendar.get(field) + random.nextInt(90) - 45);
            addFields(calendar);
            Out.line(zone.getID() + " " + zone.getRawOffset());
        }
        Calendar early = Calendar.getInstance(TimeZone.getTimeZone("GMT"));
        Calendar late = Calendar.getInstance(TimeZone.getTimeZone("GMT"));
        early.setTime(new Date(1264896000000L));
        late.setTime(early.getTime());
        Out.add(early.equals(late) && early.getTime().equals(late.getTime()));
        // From 31 January: the fields are taken together, so February does not spill into March.
        late.set(Calendar.MONTH, Calendar.FEBRUARY);
        late.set(Calendar.DATE, 10);
        late.set(Calendar.HOUR, 3);
        late.set(Calendar.AM_PM, Calendar.PM);
        addFields(late);
        Out.add(early.before(late) + " " + early.after(late) + " " + early.before("text") + " "
                + late.getTime().hashCode());
        late.setTimeZone(TimeZone.getTimeZone("GMT+10"));
        addFields(late);
        Out.line("comparing");
    }

    static void addFields(Calendar calendar) {
        Out.add(calendar.getTime().getTime());
        for (int i = 0; i < FIELDS.length; i++) {
            Out.add(calendar.get(FIELDS[i]));
        }
    }
}
