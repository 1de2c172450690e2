package conformance;

import java.util.Vector;
import javax.bluetooth.DeviceClass;
import javax.bluetooth.DiscoveryAgent;
import javax.bluetooth.DiscoveryListener;
import javax.bluetooth.LocalDevice;
import javax.bluetooth.RemoteDevice;
import javax.bluetooth.ServiceRecord;
import javax.bluetooth.UUID;

/** Keeps what one inquiry or search reports. */
final class Finder implements DiscoveryListener {
    final Vector devices = new Vector();
    DeviceClass deviceClass;
    ServiceRecord[] records;
    int transaction;
    Thread reporter;
    private int outcome = -1;

    static DiscoveryAgent agent() throws Exception {
        return LocalDevice.getLocalDevice().getDiscoveryAgent();
    }

    static Finder inquire(int accessCode) throws Exception {
        Finder finder = new Finder();
        Check.holds(agent().startInquiry(accessCode, finder));
        Check.same(INQUIRY_COMPLETED, finder.await());
        return finder;
    }

    static Finder search(RemoteDevice device, UUID uuid, int[] attributes) throws Exception {
        Finder finder = new Finder();
        int transaction = agent().searchServices(attributes, new UUID[] {uuid}, device, finder);
        finder.await();
        Check.holds(transaction > 0 && transaction == finder.transaction);
        return finder;
    }

    static ServiceRecord recordOf(RemoteDevice device, UUID uuid) throws Exception {
        Finder finder = search(device, uuid, null);
        Check.same(SERVICE_SEARCH_COMPLETED, finder.await());
        Check.same(1, finder.records.length);
        return finder.records[0];
    }

    static String urlOf(RemoteDevice device, UUID uuid) throws Exception {
        return recordOf(device, uuid).getConnectionURL(ServiceRecord.NOAUTHENTICATE_NOENCRYPT, false);
    }

    /** Waits for the server, which may be in a process that has not started yet. */
    static String awaitService(UUID uuid) throws Exception {
        for (int attempt = 0; attempt < 20; attempt++) {
            String url = agent().selectService(uuid, ServiceRecord.NOAUTHENTICATE_NOENCRYPT, false);
            if (url != null) {
                return url;
            }
        }
        throw new Error("no device offers " + uuid);
    }

    synchronized int await() throws InterruptedException {
        while (outcome < 0) {
            wait();
        }
        return outcome;
    }

    public void deviceDiscovered(RemoteDevice device, DeviceClass found) {
        devices.addElement(device);
        deviceClass = found;
    }

    public synchronized void inquiryCompleted(int result) {
        reporter = Thread.currentThread();
        outcome = result;
        notifyAll();
    }

    public void servicesDiscovered(int id, ServiceRecord[] found) {
        records = found;
    }

    public void serviceSearchCompleted(int id, int result) {
        transaction = id;
        inquiryCompleted(result);
    }
}
