import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** A MIDlet that shows one line of text, in the colour that the attribute "Ink" gives, and has a thread. */
public abstract class Subject extends MIDlet implements Runnable {
    String text = "Loading";

    final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            g.setColor(0xFFFFFF);
            g.fillRect(0, 0, getWidth(), getHeight());
            String ink = getAppProperty("Ink");
            g.setColor(ink == null ? 0 : Integer.parseInt(ink, 16));
            g.drawString(text, 10, 10, 0);
        }

        protected void keyPressed(int code) {
            onKey(getKeyName(code));
        }

        protected void pointerPressed(int x, int y) {
            onTap(100 * x / getWidth(), 100 * y / getHeight());
        }
    };

    void onKey(String name) {
    }

    void onTap(int percentX, int percentY) {
    }

    public void run() {
    }

    void show(String newText) {
        text = newText;
        canvas.repaint();
    }

    static void sleep(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new RuntimeException(e.toString());
        }
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
