package hostile;

import com.mascotcapsule.micro3d.v3.ActionTable;
import com.mascotcapsule.micro3d.v3.Figure;
import com.mascotcapsule.micro3d.v3.Graphics3D;
import com.mascotcapsule.micro3d.v3.Texture;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Vector;
import javax.bluetooth.LocalDevice;
import javax.bluetooth.RemoteDevice;
import javax.bluetooth.UUID;
import javax.microedition.io.Connection;
import javax.microedition.io.Connector;
import javax.microedition.io.Datagram;
import javax.microedition.io.DatagramConnection;
import javax.microedition.io.InputConnection;
import javax.microedition.io.OutputConnection;
import javax.microedition.io.ServerSocketConnection;
import javax.microedition.io.SocketConnection;
import javax.microedition.io.file.FileConnection;
import javax.microedition.lcdui.Image;
import javax.microedition.media.Manager;
import javax.microedition.media.Player;
import javax.microedition.rms.RecordStore;
import javax.obex.ClientSession;

/** Open things, made again for each round because the calls close them. The closed ones stay in the pool too. */
class Perishables {
    private static final Vector CONNECTIONS = new Vector();
    private static final String[] URLS = new String[Peer.SCHEMES.length];
    private static final String[] NETWORK_SCHEMES = {"socket", "http", "datagram", "https", "ssl"};
    static int round;
    /** Takes the place of Bluetooth, whose search would take real time. */
    static boolean usesNetwork;

    static void renew() {
        for (; !CONNECTIONS.isEmpty(); CONNECTIONS.removeElementAt(0)) {
            try {
                ((Connection) CONNECTIONS.firstElement()).close();
            } catch (IOException e) {
                System.out.println("cannot close: " + e);
            }
        }
        round++;
        for (int kind = 0; kind < 4 + (usesNetwork ? NETWORK_SCHEMES.length : URLS.length); kind++) {
            try {
                renew(kind);
            } catch (Throwable e) {
                // The calls may rightly have used up the players, the storage or the links.
                System.out.println("cannot renew: " + e);
            }
        }
    }

    private static void renew(int kind) throws Exception {
        if (kind == 0) {
            addPlayer(Manager.createPlayer(new ByteArrayInputStream(Starters.MIDI), "audio/midi"));
            addPlayer(Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR));
            addPlayer(Manager.createPlayer(Manager.MIDI_DEVICE_LOCATOR));
        } else if (kind == 1) {
            RecordStore store = RecordStore.openRecordStore("round" + round, true);
            store.addRecord(Starters.MIDI, 0, Starters.MIDI.length);
            Pool.keep(store);
        } else if (kind == 2) {
            open("file:///C:/");
            FileConnection file = (FileConnection) open("file:///C:/round" + round);
            file.create();
            addStreams(file);
        } else if (kind == 3) {
            addFigure();
        } else if (usesNetwork) {
            reachServer(NETWORK_SCHEMES[kind - 4]);
        } else {
            connect(kind - 4);
        }
    }

    private static void addFigure() throws IOException {
        Pool.keep(new Figure("/robot.mbac"));
        Pool.keep(new ActionTable("/robot.mtra"));
        Pool.keep(new Texture("/robot.bmp", true));
        Pool.keep(new Texture("/shine.bmp", false));
    }

    /** The calls release the 3D targets within a small part of a round, and nothing is drawn without them. */
    static void renewFor(Call call) {
        if (call.label.indexOf("Graphics3D") >= 0 && Pool.nextZ()) {
            bindTargets();
        }
    }

    private static void bindTargets() {
        try {
            Graphics3D mascot = new Graphics3D();
            mascot.bind(Image.createImage(32, 32).getGraphics());
            Pool.keep(mascot);
            javax.microedition.m3g.Graphics3D m3g = javax.microedition.m3g.Graphics3D.getInstance();
            m3g.releaseTarget();
            m3g.bindTarget(Image.createImage(32, 32).getGraphics());
        } catch (Throwable e) {
            System.out.println("cannot bind: " + e);
        }
    }

    private static void addPlayer(Player player) throws Exception {
        player.realize();
        Pool.keep(player);
        Object[] controls = player.getControls();
        for (int i = 0; i < controls.length; i++) {
            Pool.keep(controls[i]);
        }
    }

    private static void connect(int scheme) throws IOException {
        while (URLS[scheme] == null) {
            URLS[scheme] = LocalDevice.getLocalDevice().getDiscoveryAgent()
                    .selectService(new UUID(Integer.toHexString(Peer.FIRST_UUID + scheme), false), 0, false);
        }
        Connection connection = open(URLS[scheme]);
        Pool.keep(RemoteDevice.getRemoteDevice(connection));
        if (connection instanceof ClientSession) {
            ((ClientSession) connection).connect(null);
        } else if (connection instanceof InputConnection) {
            addStreams(connection);
        }
    }

    private static void reachServer(String scheme) throws IOException {
        Connection connection = open(scheme + "://127.0.0.1:" + Servers.PORT);
        if (connection instanceof DatagramConnection) {
            Datagram packet = ((DatagramConnection) connection).newDatagram(100);
            Pool.keep(packet);
            for (int i = 0; i < 8; i++) {
                ((DatagramConnection) connection).send(packet);
            }
        } else if (connection instanceof SocketConnection) {
            addStreams(connection);
            int port = ((ServerSocketConnection) open("socket://")).getLocalPort();
            open("socket://127.0.0.1:" + port);
        }
    }

    private static Connection open(String url) throws IOException {
        Connection connection = Connector.open(url);
        CONNECTIONS.addElement(connection);
        Pool.keep(connection);
        return connection;
    }

    private static void addStreams(Connection connection) throws IOException {
        Pool.keep(((InputConnection) connection).openInputStream());
        Pool.keep(((OutputConnection) connection).openOutputStream());
    }
}
