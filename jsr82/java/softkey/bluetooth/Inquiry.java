package softkey.bluetooth;

import javax.bluetooth.BluetoothStateException;
import javax.bluetooth.DeviceClass;
import javax.bluetooth.DiscoveryListener;
import javax.bluetooth.RemoteDevice;
import softkey.vm.Machine;

/** One inquiry. It reports from a thread of its own, so that a callback may wait for a service search. */
public final class Inquiry implements Runnable {
    public final DiscoveryListener listener;
    private final int id;
    /** The last device's class, or in the end the outcome. */
    private final int[] detail = new int[1];

    public Inquiry(int accessCode, DiscoveryListener listener) throws BluetoothStateException {
        this.listener = listener;
        id = begin(accessCode);
    }

    /** Waits for another device. Null marks the end. */
    public RemoteDevice next() {
        String address = awaitDevice(id, detail);
        return address == null ? null : Devices.at(address);
    }

    public boolean cancel() {
        return cancel(id);
    }

    public void run() {
        RemoteDevice device;
        do {
            device = next();
            try {
                if (device == null) {
                    listener.inquiryCompleted(detail[0]);
                } else {
                    listener.deviceDiscovered(device, new DeviceClass(detail[0]));
                }
            } catch (Throwable escaped) {
                Machine.reportUncaught(escaped);
            }
        } while (device != null);
    }

    private static native int begin(int accessCode) throws BluetoothStateException;

    private static native String awaitDevice(int id, int[] detail);

    private static native boolean cancel(int id);
}
