package javax.bluetooth;

import java.util.Vector;

public class DataElement {
    public static final int NULL = 0x00;
    public static final int U_INT_1 = 0x08;
    public static final int U_INT_2 = 0x09;
    public static final int U_INT_4 = 0x0A;
    public static final int U_INT_8 = 0x0B;
    public static final int U_INT_16 = 0x0C;
    public static final int INT_1 = 0x10;
    public static final int INT_2 = 0x11;
    public static final int INT_4 = 0x12;
    public static final int INT_8 = 0x13;
    public static final int INT_16 = 0x14;
    public static final int UUID = 0x18;
    public static final int STRING = 0x20;
    public static final int BOOL = 0x28;
    public static final int DATSEQ = 0x30;
    public static final int DATALT = 0x38;
    public static final int URL = 0x40;

    private final int type;
    private long number;
    private Object object;

    public DataElement(int type) {
        this.type = type;
        if (type == DATSEQ || type == DATALT) {
            object = new Vector();
        } else if (type != NULL) {
            throw new IllegalArgumentException("Type " + type + " needs a value");
        }
    }

    public DataElement(boolean value) {
        type = BOOL;
        number = value ? 1 : 0;
    }

    public DataElement(int type, long value) {
        this.type = type;
        int unusedBits = 64 - 8 * width();
        long fitted = type < INT_1 ? value << unusedBits >>> unusedBits : value << unusedBits >> unusedBits;
        if (!fitsLong() || fitted != value) {
            throw new IllegalArgumentException("Type " + type + " cannot hold " + value);
        }
        number = value;
    }

    public DataElement(int type, Object value) {
        this.type = type;
        boolean suits;
        if (type == U_INT_8 || type == U_INT_16 || type == INT_16) {
            suits = value instanceof byte[] && ((byte[]) value).length == width();
        } else {
            suits = type == UUID ? value instanceof UUID : (type == STRING || type == URL) && value instanceof String;
        }
        if (!suits) {
            throw new IllegalArgumentException("Type " + type + " cannot hold that value");
        }
        object = detached(value);
    }

    public int getDataType() {
        return type;
    }

    public long getLong() {
        require(fitsLong(), "an integer that fits a long");
        return number;
    }

    public boolean getBoolean() {
        require(type == BOOL, "a boolean");
        return number != 0;
    }

    public Object getValue() {
        require(object != null, "an object");
        if (!(object instanceof Vector)) {
            return detached(object);
        }
        // Games add to a list while they walk it.
        Vector items = items();
        Vector copy = new Vector();
        for (int i = 0; i < items.size(); i++) {
            copy.addElement(items.elementAt(i));
        }
        return copy.elements();
    }

    public int getSize() {
        return items().size();
    }

    public void addElement(DataElement element) {
        itemsFor(element).addElement(element);
    }

    public void insertElementAt(DataElement element, int index) {
        itemsFor(element).insertElementAt(element, index);
    }

    public boolean removeElement(DataElement element) {
        return itemsFor(element).removeElement(element);
    }

    private int width() {
        return 1 << (type & 7);
    }

    private boolean fitsLong() {
        return type >= U_INT_1 && type <= U_INT_4 || type >= INT_1 && type <= INT_8;
    }

    private Vector items() {
        require(object instanceof Vector, "a list");
        return (Vector) object;
    }

    private Vector itemsFor(DataElement element) {
        Vector items = items();
        if (element == null) {
            throw new NullPointerException();
        }
        return items;
    }

    private void require(boolean holds, String what) {
        if (!holds) {
            throw new ClassCastException("A data element of type " + type + " is not " + what);
        }
    }

    private static Object detached(Object value) {
        if (!(value instanceof byte[])) {
            return value;
        }
        byte[] copy = new byte[((byte[]) value).length];
        System.arraycopy(value, 0, copy, 0, copy.length);
        return copy;
    }
}
