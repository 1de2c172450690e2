package softkey.bluetooth;

import java.util.Enumeration;
import java.util.Vector;
import javax.bluetooth.DataElement;
import javax.bluetooth.ServiceRecord;
import javax.bluetooth.UUID;

/** The attributes of a service record, local or remote. */
public abstract class Record implements ServiceRecord {
    static final int HANDLE = 0x0000;
    private static final int CLASSES = 0x0001;
    private static final int PROTOCOLS = 0x0004;

    /** Integers in rising order, and the value of each. */
    private final Vector ids = new Vector();
    private final Vector values = new Vector();

    /** Takes SDP's attribute list: ids and values by turns. */
    Record(DataElement list) {
        for (Enumeration each = (Enumeration) list.getValue(); each.hasMoreElements();) {
            put((int) ((DataElement) each.nextElement()).getLong(), (DataElement) each.nextElement());
        }
    }

    abstract String hostAddress();

    public synchronized int[] getAttributeIDs() {
        int[] result = new int[ids.size()];
        for (int i = 0; i < result.length; i++) {
            result[i] = idAt(i);
        }
        return result;
    }

    public synchronized DataElement getAttributeValue(int id) {
        int index = ids.indexOf(keyOf(id));
        return index < 0 ? null : (DataElement) values.elementAt(index);
    }

    public String getConnectionURL(int security, boolean mustBeMaster) {
        checkSecurity(security);
        try {
            return url(hostAddress(), encode(new int[] {PROTOCOLS}), security, mustBeMaster);
        } catch (IllegalArgumentException unusableProtocols) {
            return null;
        }
    }

    public boolean hasClass(UUID uuid) {
        DataElement classes = getAttributeValue(CLASSES);
        if (classes == null || classes.getDataType() != DataElement.DATSEQ) {
            return false;
        }
        for (Enumeration each = (Enumeration) classes.getValue(); each.hasMoreElements();) {
            DataElement item = (DataElement) each.nextElement();
            if (item.getDataType() == DataElement.UUID && uuid.equals(item.getValue())) {
                return true;
            }
        }
        return false;
    }

    /** A null value removes the attribute. False if that changes nothing. */
    synchronized boolean put(int id, DataElement value) {
        Integer key = keyOf(id);
        int index = ids.size();
        while (index > 0 && idAt(index - 1) >= id) {
            index--;
        }
        boolean existed = index < ids.size() && idAt(index) == id;
        if (existed) {
            ids.removeElementAt(index);
            values.removeElementAt(index);
        }
        if (value != null) {
            ids.insertElementAt(key, index);
            values.insertElementAt(value, index);
        }
        return existed || value != null;
    }

    byte[] encode(int[] wanted) {
        DataElement list = new DataElement(DataElement.DATSEQ);
        for (int i = 0; i < wanted.length; i++) {
            DataElement value = getAttributeValue(wanted[i]);
            if (value != null) {
                list.addElement(new DataElement(DataElement.U_INT_2, wanted[i]));
                list.addElement(value);
            }
        }
        return Elements.encode(list);
    }

    private int idAt(int index) {
        return ((Integer) ids.elementAt(index)).intValue();
    }

    static Integer keyOf(int id) {
        if (id >>> 16 != 0) {
            throw new IllegalArgumentException("Not an attribute id: " + id);
        }
        return new Integer(id);
    }

    public static void checkSecurity(int security) {
        if (security < NOAUTHENTICATE_NOENCRYPT || security > AUTHENTICATE_ENCRYPT) {
            throw new IllegalArgumentException("Unknown security " + security);
        }
    }

    private static native String url(String device, byte[] record, int security, boolean master);
}
