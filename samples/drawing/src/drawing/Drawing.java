package drawing;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** Shows one page of drawing at a time. Left and right turn the page; up and down move what can be moved. */
public class Drawing extends MIDlet {
    private static final int PAPER = 0xF4F1E8;

    private final Page[] pages = {
        new ShapesPage(), new TextPage(), new ImagesPage(), new LayersPage(), new NokiaPage(),
    };
    private int current;

    private final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            g.setColor(PAPER);
            g.fillRect(0, 0, getWidth(), getHeight());
            for (int i = 0; i < pages.length; i++) {
                g.setColor(i == current ? Page.INK : 0xC0BBAA);
                g.fillArc(getWidth() / 2 + (2 * i - pages.length) * 7 + 3, getHeight() - 13, 8, 8, 0, 360);
            }
            pages[current].paint(g);
        }

        protected void keyPressed(int keyCode) {
            int action = getGameAction(keyCode);
            if (action == LEFT || action == RIGHT) {
                current = (current + (action == LEFT ? pages.length - 1 : 1)) % pages.length;
            } else if (action == UP || action == DOWN) {
                pages[current].move(action == UP ? -1 : 1);
            }
            repaint();
        }

        protected void keyRepeated(int keyCode) {
            keyPressed(keyCode);
        }
    };

    protected void startApp() {
        canvas.setFullScreenMode(true);
        Display.getDisplay(this).setCurrent(canvas);
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
