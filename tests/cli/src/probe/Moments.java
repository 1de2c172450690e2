package probe;

import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.m3g.Background;
import javax.microedition.m3g.Graphics3D;
import javax.microedition.midlet.MIDlet;

/** Lingers at the moments when a checkpoint is hardest to take. The keys held at each show in the later frames. */
public class Moments extends MIDlet implements Runnable {
    static GameCanvas canvas;

    static final class Late {
        static final int COLOUR = linger("in a static initialiser");

        private Late() {
        }
    }

    static int linger(String moment) {
        System.out.println(moment);
        try {
            Thread.sleep(500);
        } catch (InterruptedException unexpected) {
            throw new IllegalStateException();
        }
        return canvas.getKeyStates() * 0x4321 + 0x204060;
    }

    protected void startApp() {
        canvas = new Board();
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
    }

    public void run() {
        Graphics g = ((Board) canvas).graphics();
        show(g, Late.COLOUR);

        Graphics3D g3d = Graphics3D.getInstance();
        Background background = new Background();
        g3d.bindTarget(g);
        background.setColor(0x00FF00);
        g3d.clear(background);
        int colour = linger("inside bindTarget");
        if (colour != Late.COLOUR) {
            background.setColor(colour);
            g3d.clear(background);
        }
        g3d.releaseTarget();
        canvas.flushGraphics();

        show(g, linger("before a write") + Saves.add());
        System.out.println("finished");
    }

    private static void show(Graphics g, int colour) {
        g.setColor(colour);
        g.fillRect(0, 0, 20, 20);
        canvas.flushGraphics();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    static final class Board extends GameCanvas {
        Board() {
            super(true);
        }

        Graphics graphics() {
            return getGraphics();
        }
    }
}
