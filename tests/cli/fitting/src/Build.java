import java.io.IOException;
import javax.microedition.io.Connector;
import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Stands for one build of a game. Its attributes play the part of the constants that were compiled in. */
public class Build extends MIDlet implements Runnable {
    private final Scene scene = new Scene(this);

    boolean has(String name) {
        return getAppProperty(name) != null;
    }

    int number(String name, int otherwise) {
        return has(name) ? Integer.parseInt(getAppProperty(name)) : otherwise;
    }

    protected void startApp() {
        // A trial run that found saves or a network would give itself away by its size.
        if (has("Looks-Around") && (countStarts() > 1 | hasNetwork())) {
            scene.shrink();
        }
        Display.getDisplay(this).setCurrent(scene);
        new Thread(this).start();
    }

    public void run() {
        while (true) {
            scene.advance();
            try {
                Thread.sleep(100);
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    private static int countStarts() {
        try {
            RecordStore store = RecordStore.openRecordStore("starts", true);
            int starts = store.addRecord(null, 0, 0);
            store.closeRecordStore();
            System.out.println("start " + starts);
            return starts;
        } catch (RecordStoreException e) {
            throw new RuntimeException(e.toString());
        }
    }

    private static boolean hasNetwork() {
        try {
            Connector.open("datagram://127.0.0.1:9").close();
            System.out.println("network open");
            return true;
        } catch (IOException e) {
            return false;
        } catch (SecurityException e) {
            return false;
        }
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
