package conformance;

import javax.bluetooth.DiscoveryAgent;
import javax.bluetooth.DiscoveryListener;
import javax.bluetooth.LocalDevice;
import javax.bluetooth.UUID;

/** Inquiry, names and discoverable modes. */
final class DiscoveryChecks extends Check {
    static DiscoveryAgent agent;

    static void run() throws Exception {
        agent = Finder.agent();
        Finder finder = Finder.inquire(DiscoveryAgent.GIAC);
        same(1, finder.devices.size());
        same(Client.server, finder.devices.firstElement());
        holds(finder.reporter != Thread.currentThread());
        same(1, agent.retrieveDevices(DiscoveryAgent.CACHED).length);
        same(Client.server, agent.retrieveDevices(DiscoveryAgent.CACHED)[0]);
        same(Client.control.ask("name"), Client.server.getFriendlyName(false));
        same(Client.control.ask("name"), Client.server.getFriendlyName(true));
        same(Client.server.getBluetoothAddress() + " " + LocalDevice.getLocalDevice().getBluetoothAddress(),
                Client.control.ask("addresses"));
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                agent.retrieveDevices(2);
            }
        };
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                agent.startInquiry(0, new Finder());
            }
        };
        new Throws(NULL) {
            protected void attempt() throws Exception {
                agent.startInquiry(DiscoveryAgent.GIAC, null);
            }
        };
        cancelling();
        if (!Suite.realRadio) {
            same(0x400000 | Server.NETWORKING_CLASS, finder.deviceClass.getServiceClasses());
            same(0x204, finder.deviceClass.getMajorDeviceClass() | finder.deviceClass.getMinorDeviceClass());
            same(null, agent.retrieveDevices(DiscoveryAgent.PREKNOWN));
            same(0, devicesFound(DiscoveryAgent.GIAC, DiscoveryAgent.LIAC));
            same(1, devicesFound(DiscoveryAgent.LIAC, DiscoveryAgent.LIAC));
        }
        same(0, devicesFound(DiscoveryAgent.NOT_DISCOVERABLE, DiscoveryAgent.GIAC));
        Client.control.ask("mode " + DiscoveryAgent.GIAC);
    }

    private static int devicesFound(int serverMode, int accessCode) throws Exception {
        Client.control.ask("mode " + serverMode);
        pause(Suite.realRadio ? 1000 : 0);
        return Finder.inquire(accessCode).devices.size();
    }

    private static void cancelling() throws Exception {
        Finder finder = new Finder();
        holds(!agent.cancelInquiry(finder));
        agent.startInquiry(DiscoveryAgent.GIAC, finder);
        new Throws("BluetoothStateException") {
            protected void attempt() throws Exception {
                agent.startInquiry(DiscoveryAgent.GIAC, new Finder());
            }
        };
        holds(!agent.cancelInquiry(new Finder()));
        holds(agent.cancelInquiry(finder) && !agent.cancelInquiry(finder));
        // A game that only now begins to wait must not have missed the callback.
        pause(20);
        same(null, finder.reporter);
        same(DiscoveryListener.INQUIRY_TERMINATED, finder.await());
        same(0, finder.devices.size());

        finder = new Finder();
        int search = agent.searchServices(null, new UUID[] {Suite.SERIAL}, Client.server, finder);
        holds(agent.cancelServiceSearch(search) && !agent.cancelServiceSearch(search));
        same(DiscoveryListener.SERVICE_SEARCH_TERMINATED, finder.await());
        same(null, finder.records);
    }
}
