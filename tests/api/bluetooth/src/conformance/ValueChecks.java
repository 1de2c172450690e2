package conformance;

import java.util.Enumeration;
import javax.bluetooth.BluetoothConnectionException;
import javax.bluetooth.DataElement;
import javax.bluetooth.DeviceClass;
import javax.bluetooth.UUID;

/** UUID, DataElement and DeviceClass, which need no radio. */
final class ValueChecks extends Check {
    static DataElement list;

    static void run() {
        uuids();
        integers();
        objects();
        lists();
        DeviceClass deviceClass = new DeviceClass(0x5A220C);
        same(0x5A2000, deviceClass.getServiceClasses());
        same(0x200, deviceClass.getMajorDeviceClass());
        same(0x0C, deviceClass.getMinorDeviceClass());
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                new DeviceClass(1 << 24).getMinorDeviceClass();
            }
        };
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                throw new BluetoothConnectionException(7);
            }
        };
    }

    private static void uuids() {
        same("110100001000800000805F9B34FB", new UUID(0x1101).toString());
        same(new UUID(0x1101), new UUID("1101", true));
        same(new UUID(0x1101).hashCode(), new UUID("0000110100001000800000805f9b34fb", false).hashCode());
        holds(!new UUID(0x1101).equals(new UUID("1101", false)));
        same("0", new UUID("000", false).toString());
        same(ARGUMENT, uuidOrFault("", false));
        same(ARGUMENT, uuidOrFault("123456789", true));
        same(ARGUMENT, uuidOrFault("123456789012345678901234567890123", false));
        same("NumberFormatException", uuidOrFault("0x11", true));
        same(NULL, uuidOrFault(null, true));
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                new UUID(1L << 32).toString();
            }
        };
    }

    private static String uuidOrFault(String digits, boolean isShort) {
        try {
            return new UUID(digits, isShort).toString();
        } catch (RuntimeException e) {
            return nameOf(e);
        }
    }

    private static void integers() {
        long[][] ranges = {
            {DataElement.U_INT_1, 0, 255}, {DataElement.U_INT_2, 0, 65535}, {DataElement.U_INT_4, 0, 4294967295L},
            {DataElement.INT_1, -128, 127}, {DataElement.INT_2, -32768, 32767},
            {DataElement.INT_4, -2147483648L, 2147483647},
        };
        for (int i = 0; i < ranges.length; i++) {
            int type = (int) ranges[i][0];
            holds(takes(type, ranges[i][1]) && takes(type, ranges[i][2]));
            holds(!takes(type, ranges[i][1] - 1) && !takes(type, ranges[i][2] + 1));
        }
        holds(takes(DataElement.INT_8, Long.MIN_VALUE));
        holds(!takes(DataElement.U_INT_8, 0) && !takes(DataElement.STRING, 0));
        new Throws("ClassCastException") {
            protected void attempt() throws Exception {
                new DataElement(DataElement.INT_1, 1).getValue();
            }
        };
    }

    private static boolean takes(int type, long value) {
        try {
            same(value, new DataElement(type, value).getLong());
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private static void objects() {
        DataElement wide = new DataElement(DataElement.U_INT_8, pattern(8));
        ((byte[]) wide.getValue())[1] = 0;
        sameBytes(pattern(8), (byte[]) wide.getValue());
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                new DataElement(DataElement.U_INT_16, new byte[8]).getValue();
            }
        };
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                new DataElement(DataElement.STRING, null).getValue();
            }
        };
        new Throws("ClassCastException") {
            protected void attempt() throws Exception {
                new DataElement(true).getLong();
            }
        };
    }

    private static void lists() {
        DataElement first = new DataElement(true);
        DataElement second = new DataElement(true);
        list = Attributes.list(DataElement.DATSEQ, first, first);
        list.insertElementAt(second, 1);
        holds(list.removeElement(first) && !list.removeElement(new DataElement(true)));
        same(2, list.getSize());
        same(second, ((Enumeration) list.getValue()).nextElement());
        new Throws("ArrayIndexOutOfBoundsException") {
            protected void attempt() throws Exception {
                list.insertElementAt(new DataElement(true), 3);
            }
        };
        new Throws(NULL) {
            protected void attempt() throws Exception {
                list.addElement(null);
            }
        };
        new Throws("ClassCastException") {
            protected void attempt() throws Exception {
                new DataElement(DataElement.NULL).getSize();
            }
        };
    }
}
