package conformance;

import java.io.IOException;
import javax.bluetooth.DiscoveryAgent;
import javax.bluetooth.RemoteDevice;

/** Runs every check, against a Server on another device. */
public final class Client extends Suite {
    static String serialUrl;
    static Line control;
    static RemoteDevice server;

    void perform() throws Exception {
        ValueChecks.run();
        LocalChecks.run();
        passed("local");
        serialUrl = Finder.awaitService(SERIAL);
        server = Finder.agent().retrieveDevices(DiscoveryAgent.CACHED)[0];
        control = new Line(Finder.urlOf(server, CONTROL));
        Check.same(server, RemoteDevice.getRemoteDevice(control.connection));
        DiscoveryChecks.run();
        passed("discovery");
        RecordChecks.run();
        passed("record");
        SerialChecks.run();
        passed("RFCOMM");
        PacketChecks.run();
        passed("L2CAP");
        ObexChecks.run();
        passed("OBEX");
        RecordChecks.withdrawal();
        lostLink();
        passed("all");
    }

    /** The server's MIDlet ends without closing anything. */
    private static void lostLink() throws IOException {
        control.say("vanish");
        try {
            Check.same(-1, control.in.read());
        } catch (IOException lost) {
            // Either way of learning it is allowed.
        }
        new Check.Throws(Check.IO) {
            protected void attempt() throws IOException {
                control.say("anyone?");
            }
        };
    }

    private static void passed(String group) {
        System.out.println(group + " checks passed");
    }
}
