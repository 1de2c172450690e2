package probe;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** Prints how many keys it has had, and exits 3 s after SOFT2 is released. A test names it in a JAD of its own. */
public class Farewell extends MIDlet implements Runnable {
    int presses;

    protected void startApp() {
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {
            }

            protected void keyPressed(int key) {
                System.out.println("presses " + ++presses);
            }

            protected void keyReleased(int key) {
                if (key == -7) {
                    new Thread(Farewell.this).start();
                }
            }
        };
        canvas.setFullScreenMode(true);
        Display.getDisplay(this).setCurrent(canvas);
    }

    public void run() {
        try {
            Thread.sleep(3000);
        } catch (InterruptedException stop) {
            return;
        }
        notifyDestroyed();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
