import java.io.IOException;
import javax.microedition.io.Connection;
import javax.microedition.io.Connector;
import javax.microedition.io.DatagramConnection;
import javax.microedition.io.HttpConnection;

/** Closes a connection while another thread waits for its name lookup, which the test holds up. */
public final class Lookups extends Thread {
    private final Connection connection;
    private String outcome;

    private Lookups(String url) throws IOException {
        connection = Connector.open(url);
    }

    public static void closed() throws Exception {
        Lookups user = new Lookups(System.getProperty("url"));
        user.start();
        while (System.getProperty("lookup-started") == null) {
            sleep(10);
        }
        user.connection.close();
        user.join();
        Check.equal("outcome", "Connection closed", user.outcome);
        Check.done();
    }

    public void run() {
        try {
            if (connection instanceof HttpConnection) {
                ((HttpConnection) connection).getResponseCode();
            } else {
                DatagramConnection port = (DatagramConnection) connection;
                port.send(port.newDatagram(1));
            }
        } catch (IOException e) {
            outcome = e.getMessage();
        }
    }
}
