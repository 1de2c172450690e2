package gems;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import javax.bluetooth.DiscoveryAgent;
import javax.bluetooth.LocalDevice;
import javax.bluetooth.ServiceRecord;
import javax.bluetooth.UUID;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnection;
import javax.microedition.io.StreamConnectionNotifier;

/** Finds the other phone and keeps the rival up to date. Both publish a service, and the lower address calls. */
class Link {
    private static final String SERVICE = "5F7C0DE1A2B34C5D8E9F0A1B2C3D4E5F";

    private final Player rival;
    private DataOutputStream out;

    Link(Player rival) {
        this.rival = rival;
    }

    boolean isUp() {
        return out != null;
    }

    void send(Player player) {
        DataOutputStream stream = out;
        if (stream == null) {
            return;
        }
        try {
            stream.writeFloat(player.x);
            stream.writeFloat(player.z);
            stream.writeInt(player.score);
            stream.flush();
        } catch (IOException e) {
            out = null;
        }
    }

    void start() {
        new Thread("answer") {
            public void run() {
                talk(true);
            }
        }.start();
        new Thread("call") {
            public void run() {
                talk(false);
            }
        }.start();
    }

    void talk(boolean answering) {
        try {
            StreamConnection connection = answering ? answer() : call();
            if (connection == null) {
                return;
            }
            DataInputStream in = connection.openDataInputStream();
            out = connection.openDataOutputStream();
            System.out.println("connected");
            while (true) {
                rival.x = in.readFloat();
                rival.z = in.readFloat();
                rival.score = in.readInt();
            }
        } catch (IOException e) {
            out = null;
            System.out.println("alone: " + e.getMessage());
        }
    }

    private static StreamConnection answer() throws IOException {
        LocalDevice.getLocalDevice().setDiscoverable(DiscoveryAgent.GIAC);
        return ((StreamConnectionNotifier) Connector.open("btspp://localhost:" + SERVICE)).acceptAndOpen();
    }

    /** Null if the other phone is the one to call. */
    private StreamConnection call() throws IOException {
        LocalDevice device = LocalDevice.getLocalDevice();
        String url = null;
        while (url == null && !isUp()) {
            url = device.getDiscoveryAgent().selectService(new UUID(SERVICE, false),
                    ServiceRecord.NOAUTHENTICATE_NOENCRYPT, false);
        }
        boolean isMyTurn = url != null && url.compareTo("btspp://" + device.getBluetoothAddress()) > 0;
        return isMyTurn ? (StreamConnection) Connector.open(url) : null;
    }
}
