package probe;

import javax.microedition.midlet.MIDlet;

public abstract class Probe extends MIDlet {
    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
