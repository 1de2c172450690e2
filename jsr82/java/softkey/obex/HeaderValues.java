package softkey.obex;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;
import javax.obex.HeaderSet;

/** Converts between the Java value of each header and its bytes. */
final class HeaderValues {
    private static final int TEXT = 0;
    private static final int BYTES = 1;
    private static final int ONE_BYTE = 2;

    private static final int[] TIME_FIELDS = {
        Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND,
    };
    /** Where each field ends in YYYYMMDDHHMMSS. */
    private static final int[] TIME_FIELD_ENDS = {4, 6, 8, 10, 12, 14};

    private HeaderValues() {
    }

    /** Whether a game may use this header. */
    static boolean isPublic(int id) {
        switch (id) {
        case HeaderSet.NAME:
        case HeaderSet.DESCRIPTION:
        case HeaderSet.TYPE:
        case HeaderSet.TIME_ISO_8601:
        case HeaderSet.TARGET:
        case HeaderSet.HTTP:
        case HeaderSet.WHO:
        case HeaderSet.APPLICATION_PARAMETER:
        case HeaderSet.OBJECT_CLASS:
        case HeaderSet.COUNT:
        case HeaderSet.LENGTH:
        case HeaderSet.TIME_4_BYTE:
            return true;
        default:
            return id >>> 8 == 0 && (id & 0x30) == 0x30;
        }
    }

    static boolean suits(int id, Object value) {
        if (id == HeaderSet.TIME_ISO_8601 || id == HeaderSet.TIME_4_BYTE) {
            return value instanceof Calendar;
        }
        switch (id == HeaderSet.TYPE ? TEXT : id >> 6) {
        case TEXT:
            return value instanceof String;
        case BYTES:
            return value instanceof byte[];
        case ONE_BYTE:
            return value instanceof Byte;
        default:
            return value instanceof Long && ((Long) value).longValue() >>> 32 == 0;
        }
    }

    static byte[] encode(int id, Object value) {
        if (value instanceof Calendar) {
            Date time = ((Calendar) value).getTime();
            return id == HeaderSet.TIME_4_BYTE ? fourBytes(time.getTime() / 1000) : bytesOf(isoTime(time), 1);
        }
        if (value instanceof String) {
            return id == HeaderSet.TYPE ? bytesOf(value + "\0", 1) : bytesOf((String) value, 2);
        }
        if (value instanceof Byte) {
            return new byte[] {((Byte) value).byteValue()};
        }
        return value instanceof Long ? fourBytes(((Long) value).longValue()) : (byte[]) value;
    }

    /** Null for a time that cannot be read. */
    static Object decode(int id, byte[] bytes) {
        if (id == HeaderSet.TYPE) {
            String type = textOf(bytes, 0, 1);
            return type.endsWith("\0") ? type.substring(0, type.length() - 1) : type;
        }
        if (id == HeaderSet.TIME_ISO_8601) {
            return parseIsoTime(textOf(bytes, 0, 1));
        }
        if (id == HeaderSet.TIME_4_BYTE) {
            return utc(new Date(numberOf(bytes) * 1000));
        }
        switch (id >> 6) {
        case TEXT:
            return textOf(bytes, 0, 2);
        case BYTES:
            return bytes;
        case ONE_BYTE:
            return new Byte(bytes[0]);
        default:
            return new Long(numberOf(bytes));
        }
    }

    static byte[] fourBytes(long number) {
        return new byte[] {(byte) (number >> 24), (byte) (number >> 16), (byte) (number >> 8), (byte) number};
    }

    static long numberOf(byte[] bytes) {
        long number = 0;
        for (int i = 0; i < bytes.length; i++) {
            number = number << 8 | bytes[i] & 0xFF;
        }
        return number;
    }

    /** Latin-1 for a width of 1, and UTF-16BE for 2. */
    static byte[] bytesOf(String text, int width) {
        byte[] bytes = new byte[text.length() * width];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (text.charAt(i / width) >> 8 * (width - 1 - i % width));
        }
        return bytes;
    }

    static String textOf(byte[] bytes, int offset, int width) {
        StringBuffer text = new StringBuffer();
        for (int i = offset; i + width <= bytes.length; i += width) {
            text.append((char) ((width == 2 ? bytes[i] << 8 : 0) | bytes[i + width - 1] & 0xFF));
        }
        return text.toString();
    }

    private static Calendar utc(Date time) {
        Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("GMT"));
        calendar.setTime(time);
        return calendar;
    }

    private static String isoTime(Date time) {
        Calendar calendar = utc(time);
        StringBuffer text = new StringBuffer();
        for (int i = 0; i < TIME_FIELDS.length; i++) {
            String digits = "000" + (calendar.get(TIME_FIELDS[i]) + (TIME_FIELDS[i] == Calendar.MONTH ? 1 : 0));
            text.append(digits.substring(digits.length() - (TIME_FIELD_ENDS[i] - text.length())));
        }
        return text.insert(8, 'T').append('Z').toString();
    }

    private static Calendar parseIsoTime(String text) {
        if (text.length() < 15 || text.charAt(8) != 'T') {
            return null;
        }
        String digits = text.substring(0, 8) + text.substring(9);
        Calendar calendar = text.startsWith("Z", 15) ? utc(new Date(0)) : Calendar.getInstance();
        calendar.set(Calendar.MILLISECOND, 0);
        try {
            for (int i = 0; i < TIME_FIELDS.length; i++) {
                int value = Integer.parseInt(digits.substring(i == 0 ? 0 : TIME_FIELD_ENDS[i - 1], TIME_FIELD_ENDS[i]));
                calendar.set(TIME_FIELDS[i], TIME_FIELDS[i] == Calendar.MONTH ? value - 1 : value);
            }
        } catch (NumberFormatException e) {
            return null;
        }
        return calendar;
    }
}
