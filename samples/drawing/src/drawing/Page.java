package drawing;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A picture laid out for 240x320. */
abstract class Page {
    static final int INK = 0x22304A;
    static final int RED = 0xE0523C;
    static final int GOLD = 0xF2B134;
    static final int GREEN = 0x47A06A;
    static final int BLUE = 0x3F7FD0;
    static final int OPAQUE = 0xFF000000;

    abstract void paint(Graphics g);

    void move(int steps) {
    }

    /** A letter F on a transparent ground: it looks different under every mirroring and turn. */
    static Image createFlag() {
        int[] argb = new int[24 * 36];
        for (int i = 0; i < argb.length; i++) {
            int x = i % 24;
            int y = i / 24;
            argb[i] = x < 7 ? OPAQUE | INK : y < 7 ? OPAQUE | RED : y >= 14 && y < 21 && x < 18 ? OPAQUE | GREEN : 0;
        }
        return Image.createRGBImage(argb, 24, 36, true);
    }

    static void drawChequers(Graphics g, int x, int y, int width, int height) {
        for (int down = 0; down < height; down += 8) {
            for (int across = 0; across < width; across += 8) {
                g.setGrayScale((across ^ down) % 16 == 0 ? 255 : 170);
                g.fillRect(x + across, y + down, 8, 8);
            }
        }
    }
}
