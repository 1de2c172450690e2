package probe;

import java.util.Random;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/**
 * Prints all that it is given. Its top row of pixels depends on the date, its saves, and every input and its time;
 * the rest is blue, or red while FIRE is down. 1 saves, # vibrates, and SOFT2 exits.
 */
public class Probe extends MIDlet implements Runnable {
    final Random random = new Random();
    int history;
    private Board board;

    protected void startApp() {
        if (board != null) {
            System.out.println("resumed");
            return;
        }
        board = new Board();
        board.setFullScreenMode(true);
        history = Saves.add();
        System.out.println("saves " + history);
        System.out.println("greeting " + getAppProperty("Greeting"));
        System.out.println("date " + System.currentTimeMillis() / 1000);
        System.out.println("platform " + System.getProperty("microedition.platform"));
        System.out.println("imei " + System.getProperty("device.imei"));
        System.out.println("nokia " + has("com.nokia.mid.ui.FullCanvas") + " probe " + has("com.vendor.Absent"));
        System.out.println("screen " + board.getWidth() + "x" + board.getHeight());
        Display.getDisplay(this).setCurrent(board);
        new Thread(this).start();
    }

    private static boolean has(String className) {
        try {
            return Class.forName(className) != null;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    protected void pauseApp() {
        System.out.println("paused");
    }

    protected void destroyApp(boolean unconditional) {
        System.out.print("destroyed " + unconditional + ", saves " + Saves.add());
    }

    public void run() {
        try {
            while (true) {
                board.repaint();
                Thread.sleep(50);
            }
        } catch (InterruptedException stop) {
            return;
        }
    }

    class Board extends Canvas {
        private boolean firing;

        protected void paint(Graphics g) {
            g.setColor(firing ? 0xFF0000 : 0x0000FF);
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(history ^ random.nextInt());
            g.fillRect(0, 0, getWidth(), 1);
        }

        private void note(String event) {
            history = history * 31 + event.hashCode() + (int) System.currentTimeMillis();
            System.out.println(event);
        }

        protected void keyPressed(int key) {
            note("down " + key);
            firing = getGameAction(key) == FIRE;
            if (key == KEY_NUM1) {
                note("saves " + Saves.add());
            } else if (key == KEY_POUND) {
                Display.getDisplay(Probe.this).vibrate(300);
            } else if (key == -7) {
                notifyDestroyed();
                System.out.println("goodbye");
            }
        }

        protected void keyReleased(int key) {
            note("up " + key);
            firing = false;
        }

        protected void pointerPressed(int x, int y) {
            note("touch " + x + "," + y);
        }

        protected void pointerReleased(int x, int y) {
            note("lift " + x + "," + y);
        }
    }
}
