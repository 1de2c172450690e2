package clock;

import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/**
 * Does one piece of each kind of work that costs virtual time. Each runs in a thread of its own, which ends with an
 * exception that names it: the VM notes the time of those to the nanosecond, and a MIDlet can read only milliseconds.
 */
public class Readings extends MIDlet implements Runnable {
    protected void startApp() {
        new Thread(this).start();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    public void run() {
        Work[][] groups = {LanguageWork.all(), DrawingWork.all(), ServiceWork.all(), SceneWork.all(),
            ScreenWork.all(Display.getDisplay(this))};
        try {
            for (int group = 0; group < groups.length; group++) {
                for (int i = 0; i < groups[group].length; i++) {
                    groups[group][i].start();
                    groups[group][i].join();
                }
            }
        } catch (InterruptedException stop) {
            return;
        }
        notifyDestroyed();
    }
}
