package mascot;

import java.io.IOException;
import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;
import javax.microedition.midlet.MIDletStateChangeException;

/** A robot on a stage, drawn with Mascot Capsule. */
public class Mascot extends MIDlet {
    private MascotCanvas canvas;

    protected void startApp() throws MIDletStateChangeException {
        if (canvas == null) {
            try {
                canvas = new MascotCanvas();
            } catch (IOException e) {
                throw new MIDletStateChangeException(e.getMessage());
            }
            new Thread(canvas).start();
        }
        Display.getDisplay(this).setCurrent(canvas);
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
        if (canvas != null) {
            canvas.stop();
        }
    }
}
