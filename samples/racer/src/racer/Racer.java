package racer;

import java.io.IOException;
import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;
import javax.microedition.midlet.MIDletStateChangeException;

/** Piconet GP: a 3D racer for up to eight phones over Bluetooth. */
public class Racer extends MIDlet {
    private BluetoothCanvas canvas;

    protected void startApp() throws MIDletStateChangeException {
        if (canvas == null) {
            try {
                canvas = new BluetoothCanvas(new Game(this));
            } catch (IOException unreadable) {
                throw new MIDletStateChangeException(unreadable.toString());
            }
            canvas.start();
        }
        Display.getDisplay(this).setCurrent(canvas);
    }

    protected void pauseApp() {
        // The canvas stops drawing and sounding when it is hidden.
    }

    protected void destroyApp(boolean unconditional) {
        if (canvas != null) {
            canvas.stop();
        }
    }

    /** A number from the JAD, if it has one by this name. */
    int setting(String name, int otherwise) {
        try {
            String value = getAppProperty(name);
            return value == null ? otherwise : Integer.parseInt(value.trim());
        } catch (NumberFormatException notANumber) {
            return otherwise;
        }
    }

    void quit() {
        destroyApp(true);
        notifyDestroyed();
    }
}
