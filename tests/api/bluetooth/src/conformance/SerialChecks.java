package conformance;

import java.io.IOException;
import javax.bluetooth.DiscoveryAgent;
import javax.bluetooth.RemoteDevice;
import javax.bluetooth.ServiceRecord;

/** RFCOMM streams and security. */
final class SerialChecks extends Check {
    static Line line;

    static void run() throws Exception {
        line = new Line(Client.serialUrl);
        wholeFlushes();
        line.out.writeUTF("never flushed");
        same("never flushed", line.in.readUTF());
        bulk();
        closingOneStream();
        closedByPeer();
        security();
    }

    private static void wholeFlushes() throws IOException {
        int[] sizes = {1, 700, 20000, 100000};
        for (int i = 0; i < sizes.length; i++) {
            byte[] body = pattern(sizes[i]);
            line.out.writeUTF("one read");
            line.out.writeInt(body.length);
            line.out.write(body);
            // The write has copied it.
            body[0]++;
            line.out.flush();
            int count = Integer.parseInt(line.in.readUTF());
            holds(Suite.realRadio ? count > 0 : count == body.length);
        }
    }

    private static void bulk() throws IOException {
        byte[] bytes = pattern(Server.BULK);
        line.say("bulk");
        for (int offset = 0; offset < bytes.length; offset += 1000) {
            line.out.write(bytes, offset, 1000);
            line.out.flush();
        }
        line.expect(bytes);
        same("bulk", line.in.readUTF());
        same(0, line.in.available());
    }

    private static void closingOneStream() throws Exception {
        line.connection.close();
        line.out.writeUTF("last");
        line.out.close();
        same("last", line.in.readUTF());
        new Throws(IO) {
            protected void attempt() throws Exception {
                line.out.write(1);
            }
        };
        new Throws(IO) {
            protected void attempt() throws Exception {
                RemoteDevice.getRemoteDevice(line.connection);
            }
        };
        Task reader = new Task() {
            void work() throws IOException {
                line.in.read();
            }
        }.begin();
        pause(100);
        line.in.close();
        same("java.io.InterruptedIOException", reader.outcome());
    }

    private static void closedByPeer() throws IOException {
        line = new Line(Client.serialUrl).say("farewell");
        pause(500);
        same(0x0BADCAFE, line.in.readInt());
        same(-1, line.in.read());
        same(-1, line.in.read(new byte[4]));
        new Throws(IO) {
            protected void attempt() throws Exception {
                line.say("anyone?");
            }
        };
        line.close();
    }

    private static void security() throws Exception {
        RemoteDevice server = Client.server;
        if (!Suite.realRadio) {
            same("false false false", Client.control.ask("security"));
            holds(server.authenticate() && server.isAuthenticated() && !server.isEncrypted());
            holds(server.encrypt(Client.control.connection, true) && server.isEncrypted());
            same("true true false", Client.control.ask("security"));
            holds(server.encrypt(Client.control.connection, false) && !server.isEncrypted());
            same("true", Client.control.ask("authorize"));
            same("true false true", Client.control.ask("security"));
            same(server, Finder.agent().retrieveDevices(DiscoveryAgent.PREKNOWN)[0]);
        }
        line = new Line(Finder.recordOf(server, Suite.SECURE).getConnectionURL(ServiceRecord.AUTHENTICATE_ENCRYPT, true));
        same("true true true", line.ask("security"));
        holds(server.isAuthenticated() && server.isEncrypted() && !server.isAuthorized(line.connection));
        new Throws(ARGUMENT) {
            protected void attempt() throws Exception {
                Client.server.authorize(line.connection);
            }
        };
        line.close();
    }
}
