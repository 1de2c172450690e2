package softkey.bluetooth;

import java.util.Enumeration;
import java.util.Hashtable;
import javax.bluetooth.BluetoothStateException;
import javax.bluetooth.DataElement;
import javax.bluetooth.DiscoveryListener;
import javax.bluetooth.RemoteDevice;
import javax.bluetooth.ServiceRecord;
import javax.bluetooth.UUID;
import softkey.vm.Machine;

/** One service search: awaited by its caller, or run on a thread of its own for a listener. */
public final class Search implements Runnable {
    /** Attributes 0 to 4 come without being asked for. */
    private static final int DEFAULT_ATTRIBUTES = 5;

    public final int id;
    private final int[] wanted;
    private final UUID[] pattern;
    private final RemoteDevice device;
    private final DiscoveryListener listener;
    private final int[] outcome = new int[1];

    public Search(int[] attributes, UUID[] uuids, RemoteDevice device, DiscoveryListener listener)
            throws BluetoothStateException {
        String address = device.getBluetoothAddress();
        pattern = new UUID[uuids.length];
        System.arraycopy(uuids, 0, pattern, 0, pattern.length);
        byte[] encodedPattern = encode(pattern);
        wanted = withDefaults(attributes);
        this.device = device;
        this.listener = listener;
        id = begin(address, encodedPattern);
    }

    public Record[] await() {
        DataElement lists = Elements.decode(awaitRecords(id, wanted, outcome));
        Record[] records = new Record[lists.getSize()];
        Enumeration each = (Enumeration) lists.getValue();
        for (int i = 0; i < records.length; i++) {
            records[i] = new RemoteRecord(device, pattern, (DataElement) each.nextElement());
        }
        return records;
    }

    public void run() {
        Record[] found = await();
        ServiceRecord[] records = new ServiceRecord[found.length];
        System.arraycopy(found, 0, records, 0, records.length);
        try {
            if (records.length > 0) {
                listener.servicesDiscovered(id, records);
            }
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
        }
        try {
            listener.serviceSearchCompleted(id, outcome[0]);
        } catch (Throwable escaped) {
            Machine.reportUncaught(escaped);
        }
    }

    private static byte[] encode(UUID[] uuids) {
        Hashtable seen = new Hashtable();
        DataElement list = new DataElement(DataElement.DATSEQ);
        for (int i = 0; i < uuids.length; i++) {
            if (seen.put(uuids[i], uuids[i]) != null) {
                throw new IllegalArgumentException("UUID " + uuids[i] + " is given twice");
            }
            list.addElement(new DataElement(DataElement.UUID, uuids[i]));
        }
        return Elements.encode(list);
    }

    private static int[] withDefaults(int[] attributes) {
        int[] ids = new int[DEFAULT_ATTRIBUTES + (attributes == null ? 0 : attributes.length)];
        for (int i = 0; i < ids.length; i++) {
            ids[i] = i < DEFAULT_ATTRIBUTES ? i : attributes[i - DEFAULT_ATTRIBUTES];
        }
        if (attributes == null) {
            return ids;
        }
        int most = Integer.parseInt(Adapter.property("bluetooth.sd.attr.retrievable.max"));
        if (attributes.length == 0 || attributes.length > most) {
            throw new IllegalArgumentException("A search takes 1 to " + most + " attributes");
        }
        Hashtable seen = new Hashtable();
        for (int i = 0; i < attributes.length; i++) {
            Integer key = Record.keyOf(attributes[i]);
            if (seen.put(key, key) != null) {
                throw new IllegalArgumentException("Attribute " + key + " is given twice");
            }
        }
        return ids;
    }

    public static native boolean cancel(int id);

    private static native int begin(String device, byte[] pattern) throws BluetoothStateException;

    private static native byte[] awaitRecords(int id, int[] wanted, int[] outcome);
}
