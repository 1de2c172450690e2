import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;

/** Games that answer keys, and so play, but that deserve a warning. */
public final class Warned {
    private Warned() {
    }

    public static class ThrowsOnKey extends Subject {
        private int keys;

        void onKey(String name) {
            show("key " + ++keys);
            throw new IllegalStateException("from a key");
        }
    }

    /** Its third key leads to a screen that nothing leaves. With the attribute "Blinks", that goes on blinking. */
    public static class Freezes extends Subject {
        private int keys;

        void onKey(String name) {
            if (keys < 3) {
                show("page " + ++keys);
            }
        }

        public void run() {
            for (int frame = 0; getAppProperty("Blinks") != null; frame++) {
                if (keys == 3) {
                    show(frame % 2 == 0 ? "Loading" : "Loading...");
                }
                sleep(300);
            }
        }
    }

    /** It draws for a screen of 176x220, whatever it is given. The attribute "Dark-Frames" makes it start blank. */
    public static class FixedSize extends Subject {
        private int frames;
        private int keys;

        private final Canvas fixed = new Canvas() {
            protected void paint(Graphics g) {
                g.setClip(0, 0, 176, 220);
                g.setColor(0x203060);
                g.fillRect(0, 0, 176, 220);
                String dark = getAppProperty("Dark-Frames");
                if (dark != null && frames++ <= Integer.parseInt(dark)) {
                    return;
                }
                g.setColor(0xFFFF00);
                g.drawRect(0, 0, 175, 219);
                g.drawString("key " + keys, 10, 10, 0);
            }

            protected void keyPressed(int code) {
                keys++;
            }
        };

        public void run() {
            fixed.setFullScreenMode(true);
            Display.getDisplay(this).setCurrent(fixed);
            while (true) {
                fixed.repaint();
                sleep(100);
            }
        }
    }
}
