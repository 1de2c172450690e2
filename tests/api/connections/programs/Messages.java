import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Timer;
import java.util.TimerTask;
import javax.microedition.io.Connector;
import javax.microedition.io.PushRegistry;
import javax.wireless.messaging.MessageConnection;
import javax.wireless.messaging.TextMessage;

public final class Messages {
    // The sizes in JSR-120's table of segments: address, character, most in one segment, most in two.
    private static final String[][] LIMITS = {{"sms://1", "a", "160", "304"}, {"sms://1:5", "a", "152", "290"},
            {"sms://1", "\u4e2d", "70", "132"}, {"sms://1:5", "\u4e2d", "66", "126"}, {"sms://1", "{", "80", "152"}};

    public static void main() throws Exception {
        MessageConnection client = (MessageConnection) Connector.open("sms://+5550100");
        TextMessage message = (TextMessage) client.newMessage(MessageConnection.TEXT_MESSAGE);
        message.setPayloadText("UNLOCK 42");
        client.send(message);
        for (int i = 0; i < LIMITS.length; i++) {
            message.setAddress(LIMITS[i][0]);
            for (int segments = 1; segments <= 2; segments++) {
                String text = new String(new char[Integer.parseInt(LIMITS[i][1 + segments])])
                                      .replace('\0', LIMITS[i][1].charAt(0));
                message.setPayloadText(text);
                Check.equal("full " + i, segments, client.numberOfSegments(message));
                message.setPayloadText(text + "a");
                Check.equal("over " + i, segments + 1, client.numberOfSegments(message));
            }
        }

        PushRegistry.registerConnection("sms://:5000", "Messages", "*");
        Check.equal("registered", "Messages", PushRegistry.getMIDlet(PushRegistry.listConnections(false)[0]));
        Check.that("unregistered",
                PushRegistry.unregisterConnection("sms://:5000") && !PushRegistry.unregisterConnection("sms://:5000"));
        long later = System.currentTimeMillis() + 60000;
        Check.equal("first alarm", 0, PushRegistry.registerAlarm("Messages", later));
        Check.equal("second alarm", later, PushRegistry.registerAlarm("Messages", 0));

        final MessageConnection server = (MessageConnection) Connector.open("sms://:5000");
        new Timer().schedule(new TimerTask() {
            public void run() {
                try {
                    server.close();
                } catch (IOException e) {
                    Check.fail("close");
                }
            }
        }, 1000);
        try {
            server.receive();
        } catch (InterruptedIOException e) {
            Check.done();
        }
    }
}
