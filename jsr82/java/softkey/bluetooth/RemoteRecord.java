package softkey.bluetooth;

import java.io.IOException;
import javax.bluetooth.DataElement;
import javax.bluetooth.RemoteDevice;
import javax.bluetooth.UUID;

/** A record that a search has found. */
final class RemoteRecord extends Record {
    private final RemoteDevice host;
    private final UUID[] pattern;

    RemoteRecord(RemoteDevice host, UUID[] pattern, DataElement list) {
        super(list);
        this.host = host;
        this.pattern = pattern;
    }

    String hostAddress() {
        return host.getBluetoothAddress();
    }

    public RemoteDevice getHostDevice() {
        return host;
    }

    /** Repeats the search that found the record, and picks it out by its handle. */
    public boolean populateRecord(int[] ids) throws IOException {
        if (ids == null) {
            throw new NullPointerException();
        }
        Record[] records = new Search(ids, pattern, host, null).await();
        for (int i = 0; i < records.length; i++) {
            if (handleOf(records[i]) == handleOf(this)) {
                return copy(ids, records[i]);
            }
        }
        throw new IOException("The service is no longer there, or its device is out of reach");
    }

    public boolean setAttributeValue(int id, DataElement value) {
        throw new RuntimeException("A remote record cannot be changed");
    }

    public void setDeviceServiceClasses(int classes) {
        throw new RuntimeException("A remote record cannot be changed");
    }

    private boolean copy(int[] ids, Record from) {
        boolean any = false;
        for (int i = 0; i < ids.length; i++) {
            DataElement value = from.getAttributeValue(ids[i]);
            any |= value != null && put(ids[i], value);
        }
        return any;
    }

    private static long handleOf(Record record) {
        DataElement handle = record.getAttributeValue(HANDLE);
        return handle != null && handle.getDataType() == DataElement.U_INT_4 ? handle.getLong() : -1;
    }
}
