import java.io.ByteArrayInputStream;
import java.io.IOException;

import javax.microedition.io.Connector;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.midlet.MIDlet;

/** Asks for each thing that needs an optional library. */
public class Needy extends MIDlet {
    protected void startApp() {
        // Nothing can listen on port 0.
        connect("http://127.0.0.1:0/");
        connect("socket://127.0.0.1:0");
        play("RIFF\0\0\0\0WAVE");
        play("#!AMR\n");
        play("\377\361\120\100\1\37\374\0");
        play("MThd\0\0\0\6\0\0\0\1\0\140MTrk\0\0\0\4\0\220\100\100");
        System.out.println("still running");
    }

    private static void connect(String url) {
        try {
            Connector.openInputStream(url).read();
        } catch (IOException refused) {
            System.out.println(refused.getClass().getName());
        }
    }

    private static void play(String bytes) {
        try {
            Manager.createPlayer(new ByteArrayInputStream(bytes.getBytes("ISO-8859-1")), null).start();
        } catch (IOException failure) {
            throw new IllegalStateException(failure.toString());
        } catch (MediaException failure) {
            throw new IllegalStateException(failure.toString());
        }
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
