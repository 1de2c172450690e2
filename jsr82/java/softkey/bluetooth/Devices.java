package softkey.bluetooth;

import java.io.IOException;
import java.util.Hashtable;
import javax.bluetooth.RemoteDevice;

/** The other devices that this phone has met. */
public final class Devices {
    private static final int MAX_KEPT = 256;
    private static final Hashtable BY_ADDRESS = new Hashtable();

    private static final class Device extends RemoteDevice {
        Device(String address) {
            super(address);
        }
    }

    private Devices() {
    }

    /** Gives the same object each time, since games compare devices with ==. */
    static synchronized RemoteDevice at(String address) {
        RemoteDevice device = (RemoteDevice) BY_ADDRESS.get(address);
        if (device == null) {
            device = new Device(address);
            if (BY_ADDRESS.size() < MAX_KEPT) {
                BY_ADDRESS.put(address, device);
            }
        }
        return device;
    }

    /** The paired devices, or those that inquiries have found; null if there are none. */
    public static RemoteDevice[] known(boolean paired) {
        String[] addresses = addresses(paired);
        RemoteDevice[] devices = new RemoteDevice[addresses.length];
        for (int i = 0; i < devices.length; i++) {
            devices[i] = at(addresses[i]);
        }
        return devices.length == 0 ? null : devices;
    }

    public static String nameOf(String address, boolean alwaysAsk) throws IOException {
        String name = alwaysAsk ? null : knownName(address);
        return name != null ? name : awaitName(askName(address));
    }

    private static native String[] addresses(boolean paired);

    private static native String knownName(String address);

    private static native int askName(String address) throws IOException;

    private static native String awaitName(int request) throws IOException;
}
