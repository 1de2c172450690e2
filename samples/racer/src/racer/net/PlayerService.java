package racer.net;

import java.io.IOException;
import javax.bluetooth.DiscoveryAgent;
import javax.bluetooth.L2CAPConnectionNotifier;
import javax.bluetooth.LocalDevice;
import javax.microedition.io.Connection;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnectionNotifier;

/** The service that a Slave publishes under its player's name, until a Master calls. */
public final class PlayerService implements BluetoothConnection.Opener {
    static final String UUID = "5f1c0e7a9b3d4c62a8e4d07b21c6f935";

    private final String url;
    private Connection notifier;
    private boolean withdrawn;

    public PlayerService(String name, boolean l2cap) {
        url = (l2cap ? "btl2cap" : "btspp") + "://localhost:" + UUID + ";name=" + name;
    }

    public Connection open() throws IOException {
        LocalDevice.getLocalDevice().setDiscoverable(DiscoveryAgent.GIAC);
        Connection opened = Connector.open(url);
        System.out.println("serving " + url);
        synchronized (this) {
            notifier = opened;
            if (withdrawn) {
                opened.close();
            }
        }
        try {
            if (opened instanceof L2CAPConnectionNotifier) {
                return ((L2CAPConnectionNotifier) opened).acceptAndOpen();
            }
            return ((StreamConnectionNotifier) opened).acceptAndOpen();
        } finally {
            withdraw();
        }
    }

    /** Also ends a wait in open(). */
    public synchronized void withdraw() {
        withdrawn = true;
        try {
            if (notifier != null) {
                notifier.close();
            }
        } catch (IOException fault) {
            System.out.println("the service could not be withdrawn: " + fault);
        }
        notifier = null;
    }
}
