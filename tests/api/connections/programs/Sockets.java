import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.ConnectionNotFoundException;
import javax.microedition.io.Connector;
import javax.microedition.io.Datagram;
import javax.microedition.io.DatagramConnection;
import javax.microedition.io.ServerSocketConnection;
import javax.microedition.io.SocketConnection;
import javax.microedition.io.UDPDatagramConnection;

public final class Sockets {
    private static final int FLOOD = 8 << 20;

    public static void streams() throws Exception {
        final ServerSocketConnection server = (ServerSocketConnection) Connector.open("socket://");
        int port = server.getLocalPort();
        SocketConnection client = (SocketConnection) Connector.open("socket://127.0.0.1:" + port);
        SocketConnection served = (SocketConnection) server.acceptAndOpen();
        Check.equal("addresses", "127.0.0.1:" + client.getLocalPort(), served.getAddress() + ":" + served.getPort());
        client.setSocketOption(SocketConnection.DELAY, 0);
        Check.equal("options", "0 1",
                client.getSocketOption(SocketConnection.DELAY) + " " + served.getSocketOption(SocketConnection.DELAY));

        final OutputStream out = client.openOutputStream();
        InputStream in = served.openInputStream();
        Check.equal("nothing yet", 0, in.available());
        out.write(new byte[] {1, 2, 3});
        Check.equal("a read gives what has come", 3, in.read(new byte[100]));
        new Thread() {
            public void run() {
                try {
                    out.write(new byte[FLOOD]);
                    out.close();
                    Thread.sleep(1000);
                    server.close();
                } catch (Exception e) {
                    Check.fail(e.toString());
                }
            }
        }.start();
        int total = 0;
        byte[] buffer = new byte[1 << 16];
        for (int count = 0; count >= 0; count = in.read(buffer)) {
            total += count;
        }
        Check.equal("more than the kernel holds", FLOOD, total);
        DataOutputStream back = served.openDataOutputStream();
        back.writeUTF("still open this way");
        DataInputStream reply = client.openDataInputStream();
        Check.equal("half closed", "still open this way", reply.readUTF());
        try {
            server.acceptAndOpen();
            Check.fail("accept after close");
        } catch (IOException e) {
            Check.equal("close ends an accept", "Connection closed", e.getMessage());
        }
        in.close();
        back.close();
        reply.close();
        served.close();
        client.close();
        try {
            Connector.open("socket://127.0.0.1:" + port);
            Check.fail("nobody listens");
        } catch (ConnectionNotFoundException e) {
            Check.done();
        }
    }

    public static void datagrams() throws IOException {
        UDPDatagramConnection server = (UDPDatagramConnection) Connector.open("datagram://");
        DatagramConnection client =
                (DatagramConnection) Connector.open("datagram://localhost:" + server.getLocalPort());
        Datagram question = client.newDatagram(64);
        question.reset();
        question.writeUTF("ping");
        question.writeInt(7);
        client.send(question);
        Datagram received = server.newDatagram(server.getNominalLength());
        server.receive(received);
        Check.equal("question", "10 ping7", received.getLength() + " " + received.readUTF() + received.readInt());
        server.send(server.newDatagram("pong".getBytes(), 4, received.getAddress()));
        Datagram small = client.newDatagram(3);
        client.receive(small);
        Check.equal("cut to fit", "pon", new String(small.getData(), 0, small.getLength()));
        try {
            small.readInt();
            Check.fail("read past the end");
        } catch (EOFException e) {
            client.close();
            server.close();
            Check.done();
        }
    }

    public static void acrossRestore() throws IOException {
        ServerSocketConnection server = (ServerSocketConnection) Connector.open("socket://");
        System.out.println("waiting");
        try {
            server.acceptAndOpen();
        } catch (IOException e) {
            Check.equal("after a restore", "Connection closed", e.getMessage());
            Check.done();
        }
    }
}
