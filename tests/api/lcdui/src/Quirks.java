import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** Prints what the quirks of a Canvas change, for scripts that run it with them and without. */
public class Quirks extends MIDlet implements Runnable {
    private int paints;
    private int hides;

    private final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            paints++;
        }

        protected void hideNotify() {
            hides++;
        }
    };

    protected void startApp() {
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    public void run() {
        settle();
        System.out.println(canvas.getHeight() == 320 ? "fills the screen" : "leaves a bar");

        paints = 0;
        canvas.repaint();
        System.out.println("paints inside repaint: " + paints);
        canvas.serviceRepaints();

        long start = System.currentTimeMillis();
        for (int frame = 0; frame < 6; frame++) {
            canvas.repaint();
            canvas.serviceRepaints();
        }
        System.out.println("six frames in " + (System.currentTimeMillis() - start + 5) / 10 * 10 + " ms");

        Display.getDisplay(this).setCurrent(new Form(null));
        settle();
        System.out.println("calls of hideNotify: " + hides);
    }

    private static void settle() {
        try {
            Thread.sleep(200);
        } catch (InterruptedException e) {
            throw new RuntimeException(e.toString());
        }
    }
}
