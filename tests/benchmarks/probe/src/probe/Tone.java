package probe;

import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.midlet.MIDlet;

/** Holds one note for a minute, so that any silence in the sound is a stutter. */
public class Tone extends MIDlet {
    protected void startApp() {
        try {
            Manager.playTone(69, 60000, 100);
            System.out.println("sounding");
        } catch (MediaException failure) {
            throw new IllegalStateException(failure.toString());
        }
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
