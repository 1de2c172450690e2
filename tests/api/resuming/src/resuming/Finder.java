package resuming;

import java.io.IOException;
import javax.bluetooth.DeviceClass;
import javax.bluetooth.DiscoveryAgent;
import javax.bluetooth.DiscoveryListener;
import javax.bluetooth.LocalDevice;
import javax.bluetooth.RemoteDevice;
import javax.bluetooth.ServiceRecord;
import javax.bluetooth.UUID;

/** Has an inquiry, two searches and a request for a name under way. */
class Finder extends Task implements DiscoveryListener {
    private static final int SERVICE_NAME = 0x100;

    private RemoteDevice device;

    void perform() throws IOException {
        DiscoveryAgent agent = LocalDevice.getLocalDevice().getDiscoveryAgent();
        sleepUntil(800);
        agent.startInquiry(DiscoveryAgent.LIAC, this);
        // At the moment, the answer to the first search is in the air, and so is the second's question.
        for (int ahead = 180; ahead > 0; ahead -= 120) {
            sleepUntil(MOMENT - ahead);
            agent.searchServices(new int[] {SERVICE_NAME}, new UUID[] {new UUID("1234", false)}, device, this);
        }
        say("name " + device.getFriendlyName(true));
        say("cached " + agent.retrieveDevices(DiscoveryAgent.CACHED).length + ", paired "
                + agent.retrieveDevices(DiscoveryAgent.PREKNOWN).length);
    }

    public void deviceDiscovered(RemoteDevice found, DeviceClass kind) {
        device = found;
        say("found " + found.getBluetoothAddress());
    }

    public void inquiryCompleted(int outcome) {
        say("inquiry ended " + outcome);
    }

    public void servicesDiscovered(int search, ServiceRecord[] records) {
        say("service " + records[0].getAttributeValue(SERVICE_NAME).getValue() + " " + records[0].getConnectionURL(0, false));
    }

    public void serviceSearchCompleted(int search, int outcome) {
        say("search " + search + " ended " + outcome);
    }
}
