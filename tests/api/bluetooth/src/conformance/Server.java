package conformance;

import java.io.IOException;
import javax.bluetooth.DataElement;
import javax.bluetooth.DiscoveryAgent;
import javax.bluetooth.L2CAPConnection;
import javax.bluetooth.L2CAPConnectionNotifier;
import javax.bluetooth.LocalDevice;
import javax.bluetooth.RemoteDevice;
import javax.bluetooth.ServiceRecord;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnectionNotifier;
import javax.obex.SessionNotifier;

/** Offers a service of each kind. On the serial ones it does what the client's commands ask. */
public final class Server extends Suite {
    static final int PACKET_MTU = 300;
    static final int BULK = 150000;
    static final int NETWORKING_CLASS = 0x20000;

    LocalDevice local;
    private ServiceRecord record;
    StreamConnectionNotifier spare;

    void perform() throws Exception {
        local = LocalDevice.getLocalDevice();
        Check.holds(local.setDiscoverable(DiscoveryAgent.GIAC));
        servePackets((L2CAPConnectionNotifier) Connector.open(
                "btl2cap://localhost:" + PACKETS + ";name=Packets;ReceiveMTU=" + PACKET_MTU));
        serveObjects((SessionNotifier) Connector.open("btgoep://localhost:" + OBEX + ";name=Objects"));
        serve(listen(SECURE + ";encrypt=true;authorize=true"));
        serve(listen(CONTROL.toString()));
        spare = listen(SPARE.toString());
        new Task() {
            void work() throws IOException {
                while (true) {
                    ObexWire.playServer(new Line(spare.acceptAndOpen()));
                }
            }
        }.begin();

        // The client waits for this one, so it comes last.
        Check.pause(100);
        StreamConnectionNotifier serial = listen(SERIAL + ";name=Conformance test;master=true");
        record = local.getRecord(serial);
        for (int i = 0; i < Attributes.VALUES.length; i++) {
            Check.holds(record.setAttributeValue(Attributes.FIRST + i, Attributes.VALUES[i]));
        }
        record.setDeviceServiceClasses(NETWORKING_CLASS);
        System.out.println("serving " + record.getConnectionURL(ServiceRecord.NOAUTHENTICATE_NOENCRYPT, false));
        serve(serial).join();
    }

    private static StreamConnectionNotifier listen(String target) throws IOException {
        return (StreamConnectionNotifier) Connector.open("btspp://localhost:" + target);
    }

    private Task serve(final StreamConnectionNotifier notifier) {
        return new Task() {
            void work() throws IOException {
                while (true) {
                    final Line line = new Line(notifier.acceptAndOpen());
                    new Task() {
                        void work() throws Exception {
                            converse(line);
                        }
                    }.begin();
                }
            }
        }.begin();
    }

    void converse(Line line) throws Exception {
        try {
            while (true) {
                line.say(obey(line.in.readUTF(), line));
            }
        } catch (IOException ended) {
            System.out.println("a client has gone");
        } catch (Error failure) {
            failure.printStackTrace();
        } finally {
            line.close();
        }
    }

    private String obey(String command, Line line) throws Exception {
        RemoteDevice client = RemoteDevice.getRemoteDevice(line.connection);
        if (command.equals("name")) {
            return local.getFriendlyName();
        } else if (command.equals("addresses")) {
            return local.getBluetoothAddress() + " " + client.getBluetoothAddress();
        } else if (command.equals("security")) {
            return client.isAuthenticated() + " " + client.isEncrypted() + " " + client.isAuthorized(line.connection);
        } else if (command.equals("authorize")) {
            return String.valueOf(client.authorize(line.connection));
        } else if (command.startsWith("mode ")) {
            Check.holds(local.setDiscoverable(Integer.parseInt(command.substring(5))));
        } else if (command.equals("edit")) {
            record.setAttributeValue(Attributes.FIRST, new DataElement(DataElement.STRING, "new"));
            record.setAttributeValue(Attributes.FIRST + 1, null);
        } else if (command.equals("update")) {
            local.updateRecord(record);
        } else if (command.equals("withdraw")) {
            spare.close();
        } else if (command.equals("vanish")) {
            System.out.println("server finished");
            notifyDestroyed();
            Check.pause(60000);
        } else {
            return transfer(command, line);
        }
        return "done";
    }

    private static String transfer(String command, Line line) throws IOException {
        if (command.equals("one read")) {
            byte[] body = new byte[line.in.readInt()];
            int count = line.in.read(body);
            line.in.readFully(body, count, body.length - count);
            Check.sameBytes(Check.pattern(body.length), body);
            return String.valueOf(count);
        }
        if (command.equals("bulk")) {
            // A slow reader, so that the sender meets flow control.
            Check.pause(300);
            line.expect(Check.pattern(BULK));
            line.send(Check.pattern(BULK));
        }
        if (command.equals("stall")) {
            Check.pause(60000);
        }
        if (command.equals("farewell")) {
            line.out.writeInt(0x0BADCAFE);
            throw new IOException("closing with bytes unflushed");
        }
        return command;
    }

    private static void servePackets(final L2CAPConnectionNotifier notifier) {
        new Task() {
            void work() throws IOException {
                while (true) {
                    echo(notifier.acceptAndOpen());
                }
            }
        }.begin();
    }

    /** Returns each packet, and hangs up after one of a single byte. */
    static void echo(L2CAPConnection connection) throws IOException {
        byte[] buffer = new byte[L2CAPConnection.DEFAULT_MTU];
        try {
            for (int size = 0; size != 1;) {
                size = connection.receive(buffer);
                byte[] packet = new byte[size];
                System.arraycopy(buffer, 0, packet, 0, size);
                connection.send(packet);
            }
        } catch (IOException ended) {
            System.out.println("a packet client has gone");
        } finally {
            connection.close();
        }
    }

    private static void serveObjects(final SessionNotifier notifier) {
        new Task() {
            void work() throws IOException {
                while (true) {
                    ObjectStore store = new ObjectStore();
                    notifier.acceptAndOpen(store, store);
                }
            }
        }.begin();
    }
}
