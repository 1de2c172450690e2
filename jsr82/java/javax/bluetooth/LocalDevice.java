package javax.bluetooth;

import javax.microedition.io.Connection;
import softkey.bluetooth.Adapter;
import softkey.bluetooth.LocalRecord;
import softkey.bluetooth.Notifier;

public class LocalDevice {
    private static final LocalDevice INSTANCE = new LocalDevice();

    private final DiscoveryAgent agent = new DiscoveryAgent();

    private LocalDevice() {
    }

    public static LocalDevice getLocalDevice() throws BluetoothStateException {
        if (!Adapter.isOn()) {
            throw new BluetoothStateException("Bluetooth is switched off");
        }
        return INSTANCE;
    }

    public static boolean isPowerOn() {
        return Adapter.isOn();
    }

    public static String getProperty(String name) {
        return name == null ? null : Adapter.property(name);
    }

    public DiscoveryAgent getDiscoveryAgent() {
        return agent;
    }

    public String getBluetoothAddress() {
        return Adapter.address();
    }

    public String getFriendlyName() {
        return Adapter.name();
    }

    public DeviceClass getDeviceClass() {
        return new DeviceClass(Adapter.deviceClass());
    }

    public int getDiscoverable() {
        return Adapter.discoverable();
    }

    public boolean setDiscoverable(int mode) throws BluetoothStateException {
        if (mode != DiscoveryAgent.NOT_DISCOVERABLE) {
            DiscoveryAgent.checkAccessCode(mode);
        }
        return Adapter.setDiscoverable(mode);
    }

    public ServiceRecord getRecord(Connection notifier) {
        if (notifier == null) {
            throw new NullPointerException();
        }
        if (!(notifier instanceof Notifier) || ((Notifier) notifier).isClosed()) {
            throw new IllegalArgumentException("Not an open Bluetooth notifier");
        }
        return ((Notifier) notifier).record;
    }

    public void updateRecord(ServiceRecord record) throws ServiceRegistrationException {
        if (record == null) {
            throw new NullPointerException();
        }
        if (!(record instanceof LocalRecord)) {
            throw new IllegalArgumentException("The record is not from getRecord");
        }
        ((LocalRecord) record).update();
    }
}
