package racer.net;

import java.util.Vector;
import javax.bluetooth.BluetoothStateException;
import javax.bluetooth.DataElement;
import javax.bluetooth.DeviceClass;
import javax.bluetooth.DiscoveryAgent;
import javax.bluetooth.DiscoveryListener;
import javax.bluetooth.LocalDevice;
import javax.bluetooth.RemoteDevice;
import javax.bluetooth.ServiceRecord;
import javax.bluetooth.UUID;

/** One inquiry, and then a search for the game's service on each phone that answered. */
public final class PlayerSearch implements DiscoveryListener {
    private static final int SERVICE_NAME = 0x0100;

    /** Of FoundPlayer. It only grows. */
    public final Vector found = new Vector();

    private final DiscoveryAgent agent;
    private final Vector unasked = new Vector();
    private volatile boolean finished;

    public PlayerSearch() throws BluetoothStateException {
        agent = LocalDevice.getLocalDevice().getDiscoveryAgent();
        agent.startInquiry(DiscoveryAgent.GIAC, this);
    }

    public boolean isFinished() {
        return finished;
    }

    public void cancel() {
        finished = true;
        agent.cancelInquiry(this);
    }

    public void deviceDiscovered(RemoteDevice device, DeviceClass deviceClass) {
        if (!unasked.contains(device)) {
            unasked.addElement(device);
        }
    }

    public void inquiryCompleted(int result) {
        askNext();
    }

    public void servicesDiscovered(int transaction, ServiceRecord[] records) {
        String url = records[0].getConnectionURL(ServiceRecord.NOAUTHENTICATE_NOENCRYPT, false);
        DataElement name = records[0].getAttributeValue(SERVICE_NAME);
        if (url != null) {
            found.addElement(new FoundPlayer(name == null ? "?" : name.getValue().toString(), url));
        }
    }

    public void serviceSearchCompleted(int transaction, int result) {
        askNext();
    }

    private void askNext() {
        while (!finished && !unasked.isEmpty()) {
            RemoteDevice device = (RemoteDevice) unasked.elementAt(0);
            unasked.removeElementAt(0);
            try {
                UUID[] service = {new UUID(PlayerService.UUID, false)};
                agent.searchServices(new int[] {SERVICE_NAME}, service, device, this);
                return;
            } catch (BluetoothStateException busy) {
                System.out.println("skipped " + device.getBluetoothAddress() + ": " + busy);
            }
        }
        finished = true;
    }
}
