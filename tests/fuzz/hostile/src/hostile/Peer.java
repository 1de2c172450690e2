package hostile;

import java.io.IOException;
import java.io.OutputStream;
import javax.bluetooth.DiscoveryAgent;
import javax.bluetooth.L2CAPConnection;
import javax.bluetooth.L2CAPConnectionNotifier;
import javax.bluetooth.LocalDevice;
import javax.microedition.io.Connection;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnection;
import javax.microedition.io.StreamConnectionNotifier;
import javax.microedition.midlet.MIDlet;
import javax.obex.ServerRequestHandler;
import javax.obex.SessionNotifier;

/** The second phone, which gives the first something to connect to and something to read. */
public class Peer extends MIDlet {
    static final String[] SCHEMES = {"btspp", "btl2cap", "btgoep"};
    static final int FIRST_UUID = 0x7000;

    abstract static class Server extends Thread {
        abstract void serve() throws IOException;

        public void run() {
            try {
                serve();
            } catch (IOException e) {
                System.out.println("HOST FAULT in the peer: " + e);
            }
        }
    }

    protected void startApp() {
        for (int i = 0; i < SCHEMES.length; i++) {
            final String url = SCHEMES[i] + "://localhost:" + Integer.toHexString(FIRST_UUID + i);
            new Server() {
                void serve() throws IOException {
                    LocalDevice.getLocalDevice().setDiscoverable(DiscoveryAgent.GIAC);
                    acceptClients(Connector.open(url));
                }
            }.start();
        }
        if (getAppProperty("Network") != null) {
            Servers.start();
        }
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    static void acceptClients(Connection notifier) throws IOException {
        for (Connection last = null;;) {
            Connection client = accept(notifier);
            if (last != null) {
                last.close();
            }
            last = client;
        }
    }

    private static Connection accept(Connection notifier) throws IOException {
        if (notifier instanceof SessionNotifier) {
            return ((SessionNotifier) notifier).acceptAndOpen(new ServerRequestHandler() {
                // It accepts sessions, and refuses everything in them.
            });
        }
        if (notifier instanceof L2CAPConnectionNotifier) {
            L2CAPConnection packets = ((L2CAPConnectionNotifier) notifier).acceptAndOpen();
            packets.send(new byte[40]);
            return packets;
        }
        StreamConnection stream = ((StreamConnectionNotifier) notifier).acceptAndOpen();
        OutputStream out = stream.openOutputStream();
        out.write(new byte[20000]);
        out.close();
        return stream;
    }
}
