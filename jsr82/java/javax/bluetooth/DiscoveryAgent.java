package javax.bluetooth;

import softkey.bluetooth.Devices;
import softkey.bluetooth.Inquiry;
import softkey.bluetooth.Record;
import softkey.bluetooth.Search;

public class DiscoveryAgent {
    public static final int NOT_DISCOVERABLE = 0;
    public static final int GIAC = 0x9E8B33;
    public static final int LIAC = 0x9E8B00;
    public static final int CACHED = 0;
    public static final int PREKNOWN = 1;

    private static final int LAST_ACCESS_CODE = 0x9E8B3F;

    private Inquiry inquiry;

    DiscoveryAgent() {
    }

    public RemoteDevice[] retrieveDevices(int option) {
        if (option != CACHED && option != PREKNOWN) {
            throw new IllegalArgumentException("Unknown option " + option);
        }
        return Devices.known(option == PREKNOWN);
    }

    public boolean startInquiry(int accessCode, DiscoveryListener listener) throws BluetoothStateException {
        requireListener(listener);
        checkAccessCode(accessCode);
        inquiry = new Inquiry(accessCode, listener);
        new Thread(inquiry, "Bluetooth inquiry").start();
        return true;
    }

    public boolean cancelInquiry(DiscoveryListener listener) {
        requireListener(listener);
        return inquiry != null && inquiry.listener == listener && inquiry.cancel();
    }

    public int searchServices(int[] attributes, UUID[] uuids, RemoteDevice device, DiscoveryListener listener)
            throws BluetoothStateException {
        requireListener(listener);
        Search search = new Search(attributes, uuids, device, listener);
        new Thread(search, "Bluetooth search").start();
        return search.id;
    }

    public boolean cancelServiceSearch(int transaction) {
        return Search.cancel(transaction);
    }

    public String selectService(UUID uuid, int security, boolean master) throws BluetoothStateException {
        if (uuid == null) {
            throw new NullPointerException();
        }
        Record.checkSecurity(security);
        Inquiry nearby = new Inquiry(GIAC, null);
        try {
            for (RemoteDevice device = nearby.next(); device != null; device = nearby.next()) {
                Record[] records = new Search(null, new UUID[] {uuid}, device, null).await();
                for (int i = 0; i < records.length; i++) {
                    String url = records[i].hasClass(uuid) ? records[i].getConnectionURL(security, master) : null;
                    if (url != null) {
                        return url;
                    }
                }
            }
            return null;
        } finally {
            if (nearby.cancel()) {
                nearby.next();
            }
        }
    }

    static void checkAccessCode(int code) {
        if (code < LIAC || code > LAST_ACCESS_CODE) {
            throw new IllegalArgumentException("Not an inquiry access code: " + code);
        }
    }

    private static void requireListener(DiscoveryListener listener) {
        if (listener == null) {
            throw new NullPointerException();
        }
    }
}
