package resuming;

import java.io.InputStream;
import java.io.OutputStream;
import javax.bluetooth.DiscoveryAgent;
import javax.bluetooth.L2CAPConnection;
import javax.bluetooth.L2CAPConnectionNotifier;
import javax.bluetooth.LocalDevice;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnection;
import javax.microedition.io.StreamConnectionNotifier;

/** The first phone. It plays the sounds, parses, and echoes what the second sends. */
public class Server extends Side {
    Task[] tasks() {
        return new Task[] {new Sounds(), new Parse(), new StreamEcho(), new PacketEcho()};
    }

    static class StreamEcho extends Task {
        void perform() throws Exception {
            LocalDevice.getLocalDevice().setDiscoverable(DiscoveryAgent.LIAC);
            StreamConnectionNotifier notifier =
                    (StreamConnectionNotifier) Connector.open("btspp://localhost:1234;name=Echo;authenticate=true");
            StreamConnection connection = notifier.acceptAndOpen();
            InputStream in = connection.openInputStream();
            OutputStream out = connection.openOutputStream();
            // It reads a little at a time and never flushes, so messages are left half read and half written.
            for (int next = in.read(); next >= 0; next = in.read()) {
                out.write(next);
                Thread.sleep(4);
            }
            connection.close();
            say("waiting client wrote " + notifier.acceptAndOpen().openInputStream().read());
            say("late client wrote " + notifier.acceptAndOpen().openInputStream().read());
            say("discoverable " + Integer.toHexString(LocalDevice.getLocalDevice().getDiscoverable()));
        }
    }

    static class PacketEcho extends Task {
        void perform() throws Exception {
            L2CAPConnection connection =
                    ((L2CAPConnectionNotifier) Connector.open("btl2cap://localhost:5678;ReceiveMTU=100")).acceptAndOpen();
            byte[] packet = new byte[100];
            for (int i = 0; i < Client.MESSAGES; i++) {
                connection.receive(packet);
                connection.send(packet);
            }
        }
    }
}
