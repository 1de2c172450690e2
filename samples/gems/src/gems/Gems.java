package gems;

import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/** The smallest game that uses M3G, Bluetooth and a save: steer with the arrows and reach the gem first. */
public class Gems extends MIDlet {
    private Arena arena;

    protected void startApp() {
        if (arena == null) {
            arena = new Arena();
            Display.getDisplay(this).setCurrent(arena);
            new Thread(arena, "game").start();
        }
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
