package conformance;

import java.io.IOException;
import javax.bluetooth.BluetoothConnectionException;
import javax.bluetooth.DiscoveryListener;
import javax.bluetooth.L2CAPConnection;
import javax.bluetooth.RemoteDevice;
import javax.microedition.io.Connector;

/** Waits on a Server in each way at once, for its script to break the link. Then it waits for the server's return. */
public final class LostLink extends Suite {
    void perform() throws Exception {
        String url = Finder.awaitService(SERIAL);
        final Line read = new Line(url);
        final Line polled = new Line(url);
        final Line written = new Line(url).say("stall");
        RemoteDevice server = RemoteDevice.getRemoteDevice(read.connection);
        final L2CAPConnection packets = (L2CAPConnection) Connector.open(Finder.urlOf(server, PACKETS));
        Task[] waiters = {
            new Task() {
                void work() throws IOException {
                    read.in.read();
                }
            },
            new Task() {
                void work() throws IOException {
                    while (polled.in.available() == 0) {
                        Check.pause(5);
                    }
                }
            },
            new Task() {
                void work() throws IOException {
                    while (true) {
                        written.send(new byte[5000]);
                    }
                }
            },
            new Task() {
                void work() throws IOException {
                    packets.receive(new byte[10]);
                }
            },
        };
        for (int i = 0; i < waiters.length; i++) {
            waiters[i].begin();
        }
        Check.pause(500);
        System.out.println("waiting in every way");
        for (int i = 0; i < waiters.length; i++) {
            Check.same("java.io.IOException", waiters[i].outcome());
        }
        System.out.println("every wait has failed");

        Check.same(DiscoveryListener.SERVICE_SEARCH_DEVICE_NOT_REACHABLE, Finder.search(server, SERIAL, null).await());
        Check.same(BluetoothConnectionException.TIMEOUT, Check.refusalOf(url));
        System.out.println("the server is out of reach");
        Check.same("hello", new Line(Finder.awaitService(SERIAL)).ask("hello"));
        System.out.println("the server is back");
    }
}
