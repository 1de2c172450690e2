package racer.view;

import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;

/** The colours, lettering and panels that all screens share. */
public final class Look {
    public static final int WHITE = 0xFFFFFF;
    public static final int YELLOW = 0xFFD23C;
    public static final int PALE = 0xB4C8E6;
    public static final int INK = 0x101830;
    public static final int RED = 0xE02A26;
    public static final int[] CAR_COLORS =
        {0xF02820, 0x2070FF, 0xFFC810, 0x20C050, 0xFF7810, 0xA048F0, 0x20D0E0, 0xFF70B8};

    public static final Font FONT = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_SMALL);
    public static final int LINE = FONT.getHeight();

    private static final int GLASS = 0xB8000000 | INK;
    private static final int GLASS_ROWS = 16;
    private static int[] glass = new int[0];

    private Look() {
    }

    /** `y` is the top, and `alignment` one of LEFT, HCENTER and RIGHT. */
    public static void text(Graphics g, String text, int x, int y, int alignment, int color) {
        g.setFont(FONT);
        g.setColor(INK);
        g.drawString(text, x + 1, y + 1, alignment | Graphics.TOP);
        g.setColor(color);
        g.drawString(text, x, y, alignment | Graphics.TOP);
    }

    /** Darkens what is behind. */
    public static void panel(Graphics g, int x, int y, int width, int height) {
        if (glass.length < width * GLASS_ROWS) {
            glass = new int[width * GLASS_ROWS];
            for (int i = 0; i < glass.length; i++) {
                glass[i] = GLASS;
            }
        }
        for (int done = 0; done < height; done += GLASS_ROWS) {
            g.drawRGB(glass, 0, width, x, y + done, width, Math.min(GLASS_ROWS, height - done), true);
        }
    }

    /** One line on a band across the screen. */
    public static void banner(Graphics g, String text, int y, int width, int color) {
        panel(g, 0, y, width, LINE + 4);
        text(g, text, width / 2, y + 2, Graphics.HCENTER, color);
    }

    /** As 1:02.34; dashes for 0. */
    public static String time(int millis) {
        if (millis <= 0) {
            return "-:--.--";
        }
        return millis / 60000 + ":" + millis / 10000 % 6 + millis / 1000 % 10 + "." + millis / 100 % 10
                + millis / 10 % 10;
    }
}
