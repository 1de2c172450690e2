package softkey.bluetooth;

import javax.bluetooth.DataElement;
import javax.bluetooth.RemoteDevice;
import javax.bluetooth.ServiceRegistrationException;

/** The record of a notifier. Others see it from the first acceptAndOpen, and changes once they are published. */
public final class LocalRecord extends Record {
    /** Bits 14 to 23. Bit 13 belongs to the limited discoverable mode. */
    private static final int SERVICE_CLASS_BITS = 0xFFC000;

    private final Notifier notifier;
    private int classes;
    private boolean published;

    LocalRecord(Notifier notifier) {
        super(Elements.decode(initial(notifier.id)));
        this.notifier = notifier;
    }

    String hostAddress() {
        return Adapter.address();
    }

    public RemoteDevice getHostDevice() {
        return null;
    }

    public boolean populateRecord(int[] ids) {
        throw new RuntimeException("A local record cannot be populated");
    }

    public boolean setAttributeValue(int id, DataElement value) {
        if (id == HANDLE) {
            throw new IllegalArgumentException("The record's handle cannot be changed");
        }
        return put(id, value);
    }

    public void setDeviceServiceClasses(int classes) {
        if ((classes & ~SERVICE_CLASS_BITS) != 0) {
            throw new IllegalArgumentException("Not major service classes: " + Integer.toHexString(classes));
        }
        this.classes = classes;
    }

    public void update() throws ServiceRegistrationException {
        if (notifier.isClosed()) {
            return;
        }
        byte[] encoded = encode(getAttributeIDs());
        if (published) {
            publish(notifier.id, encoded, classes);
        } else {
            check(notifier.id, encoded);
        }
    }

    /** Every acceptAndOpen publishes the record as it then is, which games use in place of updateRecord. */
    void register() throws ServiceRegistrationException {
        try {
            publish(notifier.id, encode(getAttributeIDs()), classes);
            published = true;
        } catch (IllegalArgumentException e) {
            throw new ServiceRegistrationException(e.getMessage());
        }
    }

    private static native byte[] initial(int service);

    private static native void check(int service, byte[] record) throws ServiceRegistrationException;

    private static native void publish(int service, byte[] record, int classes) throws ServiceRegistrationException;
}
