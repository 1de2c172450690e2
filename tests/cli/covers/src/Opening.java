import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/**
 * Shows a logo, a question, a title screen and then play. The pixel at the top left holds the number of the stage.
 * The attribute Fault may be "crash" or "blank".
 */
public class Opening extends MIDlet implements Runnable {
    private static final int LOGO = 0;
    private static final int PLAY = 3;
    // The logo is as rich as the title, but does not stay. The question is on a painted ground.
    private static final int[] COLOURS = {96, 16, 96, 48};

    private final String fault = String.valueOf(getAppProperty("Fault"));
    private int stage = LOGO;

    private final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            if (fault.equals("blank")) {
                return;
            }
            for (int y = 0; y < getHeight(); y++) {
                int colour = y * COLOURS[stage] / getHeight();
                g.setColor(colour % 16 * 16, colour / 16 * 32, 128);
                g.fillRect(0, y, getWidth(), 1);
            }
            g.setColor(stage);
            g.fillRect(0, 0, 1, 1);
        }

        protected void keyPressed(int key) {
            if (stage != LOGO && stage != PLAY) {
                advance();
            }
        }
    };

    private void advance() {
        stage++;
        canvas.repaint();
    }

    public void run() {
        try {
            Thread.sleep(2000);
        } catch (InterruptedException e) {
            return;
        }
        advance();
    }

    protected void startApp() {
        if (fault.equals("crash")) {
            throw new IllegalStateException();
        }
        canvas.setFullScreenMode(true);
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
