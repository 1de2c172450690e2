package softkey.bluetooth;

import java.io.ByteArrayOutputStream;
import java.io.UnsupportedEncodingException;
import java.util.Enumeration;
import javax.bluetooth.DataElement;
import javax.bluetooth.UUID;

/** Carries DataElements to and from the stack, which holds them in SDP's encoding. */
final class Elements {
    /** A list may even hold itself. */
    private static final int MAX_DEPTH = 24;
    private static final int UUID_BYTES = 16;

    private Elements() {
    }

    /** Throws IllegalArgumentException for one that is too deep or too large. */
    static byte[] encode(DataElement element) {
        return encode(element, 0);
    }

    private static byte[] encode(DataElement element, int depth) {
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException("Data elements are nested too deeply");
        }
        return pack(element.getDataType(), contentOf(element, depth));
    }

    private static byte[] contentOf(DataElement element, int depth) {
        int type = element.getDataType();
        switch (type) {
        case DataElement.NULL:
            return new byte[0];
        case DataElement.BOOL:
            return new byte[] {(byte) (element.getBoolean() ? 1 : 0)};
        case DataElement.U_INT_8:
        case DataElement.U_INT_16:
        case DataElement.INT_16:
            return (byte[]) element.getValue();
        case DataElement.UUID:
            return bytesOf(element.getValue().toString());
        case DataElement.STRING:
        case DataElement.URL:
            return utf8((String) element.getValue());
        case DataElement.DATSEQ:
        case DataElement.DATALT:
            ByteArrayOutputStream items = new ByteArrayOutputStream();
            for (Enumeration each = (Enumeration) element.getValue(); each.hasMoreElements();) {
                byte[] item = encode((DataElement) each.nextElement(), depth + 1);
                items.write(item, 0, item.length);
            }
            return items.toByteArray();
        default:
            byte[] number = new byte[1 << (type & 7)];
            for (int i = 0; i < number.length; i++) {
                number[number.length - 1 - i] = (byte) (element.getLong() >> 8 * i);
            }
            return number;
        }
    }

    static DataElement decode(byte[] encoded) {
        int[] typeOut = new int[1];
        Object[] parts = unpack(encoded, typeOut);
        int type = typeOut[0];
        if (type != DataElement.DATSEQ && type != DataElement.DATALT) {
            return valueOf(type, (byte[]) parts[0]);
        }
        DataElement list = new DataElement(type);
        for (int i = 0; i < parts.length; i++) {
            list.addElement(decode((byte[]) parts[i]));
        }
        return list;
    }

    private static DataElement valueOf(int type, byte[] content) {
        switch (type) {
        case DataElement.NULL:
            return new DataElement(type);
        case DataElement.BOOL:
            return new DataElement(content[0] != 0);
        case DataElement.U_INT_8:
        case DataElement.U_INT_16:
        case DataElement.INT_16:
            return new DataElement(type, content);
        case DataElement.UUID:
            return new DataElement(type, new UUID(digitsOf(content), false));
        case DataElement.STRING:
        case DataElement.URL:
            return new DataElement(type, textOf(content));
        default:
            long number = type >= DataElement.INT_1 && content[0] < 0 ? -1 : 0;
            for (int i = 0; i < content.length; i++) {
                number = number << 8 | content[i] & 0xFF;
            }
            return new DataElement(type, number);
        }
    }

    private static byte[] bytesOf(String digits) {
        byte[] uuid = new byte[UUID_BYTES];
        for (int i = 0; i < digits.length() && i < 2 * UUID_BYTES; i++) {
            int digit = Character.digit(digits.charAt(digits.length() - 1 - i), 16);
            uuid[UUID_BYTES - 1 - i / 2] |= digit << 4 * (i % 2);
        }
        return uuid;
    }

    private static String digitsOf(byte[] uuid) {
        StringBuffer digits = new StringBuffer();
        for (int i = 0; i < uuid.length; i++) {
            digits.append(Integer.toHexString(0x100 | uuid[i] & 0xFF).substring(1));
        }
        return digits.toString();
    }

    private static byte[] utf8(String text) {
        try {
            return text.getBytes("UTF-8");
        } catch (UnsupportedEncodingException e) {
            throw new Error(e.toString());
        }
    }

    private static String textOf(byte[] utf8) {
        try {
            return new String(utf8, "UTF-8");
        } catch (UnsupportedEncodingException e) {
            throw new Error(e.toString());
        }
    }

    /** The content of a list is its encoded items. */
    private static native byte[] pack(int type, byte[] content);

    /** Gives byte arrays: the encoded items of a list, or else just the value. */
    private static native Object[] unpack(byte[] encoded, int[] type);
}
