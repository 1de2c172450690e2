package conformance;

import java.util.Enumeration;
import javax.bluetooth.DataElement;
import javax.bluetooth.UUID;

/** A value of every type, for the server to publish and the client to compare. */
final class Attributes {
    static final int FIRST = 0x4000;
    static final DataElement[] VALUES = {
        new DataElement(DataElement.NULL),
        new DataElement(true),
        new DataElement(DataElement.U_INT_1, 0xFE),
        new DataElement(DataElement.U_INT_2, 0xFEDC),
        new DataElement(DataElement.U_INT_4, 0xFEDCBA98L),
        new DataElement(DataElement.U_INT_8, Check.hex("FEDCBA9876543210")),
        new DataElement(DataElement.U_INT_16, Check.pattern(16)),
        new DataElement(DataElement.INT_1, -2),
        new DataElement(DataElement.INT_2, -300),
        new DataElement(DataElement.INT_4, -70000),
        new DataElement(DataElement.INT_8, Long.MIN_VALUE + 5),
        new DataElement(DataElement.INT_16, Check.hex("FF0102030405060708090A0B0C0D0E0F")),
        new DataElement(DataElement.UUID, new UUID(0x12345678L)),
        new DataElement(DataElement.STRING, "Grüße <&\"> 世界"),
        new DataElement(DataElement.STRING, new String(new char[900]).replace('\0', 'x')),
        new DataElement(DataElement.URL, "http://game.invalid/?a=1&b=2"),
        list(DataElement.DATALT, new DataElement(false), list(DataElement.DATSEQ, uuid(0x1234), uuid(0x4321))),
    };

    private Attributes() {
    }

    static DataElement uuid(long value) {
        return new DataElement(DataElement.UUID, new UUID(value));
    }

    static DataElement list(int type, DataElement first, DataElement second) {
        DataElement list = new DataElement(type);
        list.addElement(first);
        if (second != null) {
            list.addElement(second);
        }
        return list;
    }

    static String describe(DataElement element) {
        int type = element.getDataType();
        StringBuffer text = new StringBuffer().append(type).append(':');
        if (type == DataElement.BOOL) {
            text.append(element.getBoolean());
        } else if (type == DataElement.DATSEQ || type == DataElement.DATALT) {
            for (Enumeration each = (Enumeration) element.getValue(); each.hasMoreElements();) {
                text.append('(').append(describe((DataElement) each.nextElement())).append(')');
            }
        } else if (type == DataElement.U_INT_8 || type == DataElement.U_INT_16 || type == DataElement.INT_16) {
            byte[] bytes = (byte[]) element.getValue();
            for (int i = 0; i < bytes.length; i++) {
                text.append(bytes[i]).append(' ');
            }
        } else if (type >= DataElement.UUID) {
            text.append(element.getValue());
        } else if (type != DataElement.NULL) {
            text.append(element.getLong());
        }
        return text.toString();
    }
}
