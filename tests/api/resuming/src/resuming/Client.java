package resuming;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.bluetooth.L2CAPConnection;
import javax.bluetooth.RemoteDevice;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;
import javax.microedition.io.StreamConnection;

/** The second phone. With the property Server, a host and a port, it also makes a request there. */
public class Client extends Side {
    static final String FIRST_PHONE = "0250F7CE0001";
    static final int MESSAGES = 60;

    private static final String STREAMS = "btspp://" + FIRST_PHONE + ":1";
    private static final int FIRST_MESSAGE = 1000;
    private static final int INTERVAL = 37;
    private static final int MESSAGE_BYTES = 10;

    Task[] tasks() {
        return new Task[] {new Streams(), new Packets(), new Caller(1500, 11), new Caller(Task.MOMENT - 50, 22),
            new Finder(), new Request(getAppProperty("Server"))};
    }

    static class Streams extends Task {
        void perform() throws IOException {
            sleepUntil(500);
            final StreamConnection connection = (StreamConnection) Connector.open(STREAMS);
            final OutputStream out = connection.openOutputStream();
            new Task() {
                void perform() throws IOException {
                    for (int i = 0; i < MESSAGES; i++) {
                        sleepUntil(FIRST_MESSAGE + i * INTERVAL);
                        out.write(message(i, MESSAGE_BYTES));
                        out.flush();
                    }
                }
            }.start();
            InputStream in = connection.openInputStream();
            int hash = 0;
            for (int i = 0; i < MESSAGES * MESSAGE_BYTES; i++) {
                hash = 31 * hash + in.read() + now();
            }
            say("stream " + hash + ", authenticated " + RemoteDevice.getRemoteDevice(connection).isAuthenticated());
            in.close();
            out.close();
            connection.close();
        }
    }

    static class Packets extends Task {
        void perform() throws IOException {
            sleepUntil(500);
            L2CAPConnection connection = (L2CAPConnection) Connector.open("btl2cap://" + FIRST_PHONE + ":1001");
            for (int i = 0; i < MESSAGES; i++) {
                sleepUntil(FIRST_MESSAGE + i * INTERVAL);
                connection.send(message(i, connection.getTransmitMTU()));
            }
            byte[] packet = new byte[200];
            int hash = 0;
            for (int i = 0; i < MESSAGES; i++) {
                hash = 31 * hash + connection.receive(packet) + packet[1] + now();
            }
            say("packets " + hash);
        }
    }

    /** The first phone is busy, so this waits in its backlog. */
    static class Caller extends Task {
        private final int time;
        private final int value;

        Caller(int time, int value) {
            this.time = time;
            this.value = value;
        }

        void perform() throws IOException {
            sleepUntil(time);
            ((StreamConnection) Connector.open(STREAMS)).openOutputStream().write(value);
            say("called with " + value);
        }
    }

    static class Request extends Task {
        private final String server;

        Request(String server) {
            this.server = server;
        }

        void perform() throws IOException {
            if (server == null) {
                return;
            }
            HttpConnection request = (HttpConnection) Connector.open("http://" + server + "/");
            try {
                say("request answered " + request.getResponseCode());
            } catch (IOException e) {
                // A request that failed at once is still held at the moment.
                sleepUntil(END - 100);
                request.close();
                say("request failed");
            }
        }
    }

    static byte[] message(int number, int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (number + i);
        }
        return bytes;
    }
}
