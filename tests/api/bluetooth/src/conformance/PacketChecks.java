package conformance;

import java.io.IOException;
import javax.bluetooth.BluetoothConnectionException;
import javax.bluetooth.L2CAPConnection;
import javax.microedition.io.Connector;

/** L2CAP: MTUs and packet boundaries. */
final class PacketChecks extends Check {
    static L2CAPConnection connection;

    static void run() throws Exception {
        String url = Finder.urlOf(Client.server, Suite.PACKETS);
        holds(url.startsWith("btl2cap://"));
        same(BluetoothConnectionException.UNACCEPTABLE_PARAMS,
                refusalOf(url + ";TransmitMTU=" + (Server.PACKET_MTU + 1)));
        same(BluetoothConnectionException.UNKNOWN_PSM,
                refusalOf("btl2cap://" + Client.server.getBluetoothAddress() + ":2223"));

        connection = (L2CAPConnection) Connector.open(url + ";ReceiveMTU=400");
        same(400, connection.getReceiveMTU());
        same(Server.PACKET_MTU, connection.getTransmitMTU());
        boundaries();
        connection.close();
        new Throws(IO) {
            protected void attempt() throws Exception {
                connection.getReceiveMTU();
            }
        };

        connection = (L2CAPConnection) Connector.open(url + ";TransmitMTU=100");
        same(L2CAPConnection.DEFAULT_MTU, connection.getReceiveMTU());
        same(100, connection.getTransmitMTU());
        connection.send(new byte[1]);
        pause(500);
        expect(new byte[1]);
        new Throws(IO) {
            protected void attempt() throws Exception {
                connection.receive(new byte[10]);
            }
        };
        connection.close();
    }

    private static void boundaries() throws IOException {
        holds(!connection.ready());
        int[] sizes = {5, 0, 2, Server.PACKET_MTU, 48};
        for (int i = 0; i < sizes.length; i++) {
            connection.send(pattern(sizes[i]));
        }
        connection.send(pattern(Server.PACKET_MTU + 50));
        connection.send(pattern(20));
        connection.send(pattern(3));
        while (!connection.ready()) {
            pause(5);
        }
        for (int i = 0; i < sizes.length; i++) {
            expect(pattern(sizes[i]));
        }
        expect(pattern(Server.PACKET_MTU));
        // What does not fit the buffer is dropped, not kept for the next call.
        same(4, connection.receive(new byte[4]));
        expect(pattern(3));
        new Throws(NULL) {
            protected void attempt() throws Exception {
                connection.send(null);
            }
        };
    }

    private static void expect(byte[] packet) throws IOException {
        byte[] buffer = new byte[1000];
        byte[] found = new byte[connection.receive(buffer)];
        System.arraycopy(buffer, 0, found, 0, found.length);
        sameBytes(packet, found);
    }
}
