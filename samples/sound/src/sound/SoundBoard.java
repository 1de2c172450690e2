package sound;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** A list of every kind of sound. FIRE plays one and moves on, and how long it lasted appears beside it. */
public class SoundBoard extends MIDlet {
    protected void startApp() {
        Display.getDisplay(this).setCurrent(new Board());
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    static final class Board extends Canvas implements Sounds.Reporter {
        private final String[] reports = new String[Sounds.NAMES.length];
        private int selected;

        Board() {
            setFullScreenMode(true);
        }

        public void report(int sound, String text) {
            System.out.println(Sounds.NAMES[sound] + ": " + text);
            reports[sound] = text;
            repaint();
        }

        protected void keyPressed(int key) {
            int action = getGameAction(key);
            if (action == FIRE) {
                new Sounds(selected, this).play();
            }
            int step = action == UP ? -1 : action == DOWN || action == FIRE ? 1 : 0;
            selected = (selected + step + reports.length) % reports.length;
            repaint();
        }

        protected void paint(Graphics g) {
            Font font = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_SMALL);
            int row = font.getHeight();
            int first = Math.max(0, selected + 1 - getHeight() / row);
            g.setFont(font);
            g.setColor(0x14202E);
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(0x2A5A8C);
            g.fillRect(0, (selected - first) * row, getWidth(), row);
            for (int i = first; i < reports.length; i++) {
                g.setColor(0xFFFFFF);
                g.drawString(Sounds.NAMES[i], 4, (i - first) * row, Graphics.LEFT | Graphics.TOP);
                if (reports[i] != null) {
                    g.setColor(0x8CE0A0);
                    g.drawString(reports[i], getWidth() - 4, (i - first) * row, Graphics.RIGHT | Graphics.TOP);
                }
            }
        }
    }
}
