package javax.microedition.lcdui;

/** The colours, fonts and measures of what the system draws. The measures follow the fonts, which follow the screen. */
final class Theme {
    static final int WHITE = 0xFFFFFF;
    static final int PAPER = 0xF6F7F9;
    static final int INK = 0x1A2230;
    static final int MUTED = 0x566173;
    static final int BORDER = 0xA9B1BE;
    static final int TRACK = 0xDCE0E6;
    static final int ACCENT = 0x1C64D6;
    static final int TINT = 0xDCE9FC;
    static final int BAR = 0x1C2636;
    static final int BAR_NOTE = 0x9FB0C8;
    static final int TICKER = 0xFFF3CF;
    /** With alpha: laid over a screen while its menu is open. */
    static final int SHADE = 0x70101620;

    static final Font TEXT = Font.getDefaultFont();
    static final Font TITLE = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_MEDIUM);
    static final Font LABEL = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_SMALL);
    static final Font NOTE = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_SMALL);

    static final int LINE = TEXT.getHeight();
    static final int PAD = Math.max(LINE / 7, 1);
    static final int MARGIN = 2 * PAD + 1;
    static final int CORNER = 2 * PAD + 2;
    static final int TITLE_BAR = TITLE.getHeight() + 2 * PAD;
    static final int TICKER_BAR = NOTE.getHeight() + 2;
    static final int SOFT_KEY_BAR = LABEL.getHeight() + PAD + 1;
    static final int BADGE = 2 * LINE;
    static final int ITEM_WIDTH = Window.WIDTH - 2 * MARGIN;

    static final int TOP_LEFT = Graphics.TOP | Graphics.LEFT;

    private Theme() {
    }

    static void fillBox(Graphics g, int color, int x, int y, int width, int height) {
        g.setColor(color);
        g.fillRoundRect(x, y, width, height, CORNER, CORNER);
    }

    /** The outlined box around something that the user can change. */
    static void drawField(Graphics g, int x, int y, int width, int height, boolean focused) {
        fillBox(g, focused ? ACCENT : BORDER, x, y, width, height);
        g.setColor(WHITE);
        g.fillRoundRect(x + 1, y + 1, width - 2, height - 2, CORNER - 2, CORNER - 2);
    }

    /** What an item shows of an image: a mutable one as it is now. */
    static Image snapshot(Image image) {
        return image != null && image.isMutable() ? Image.createImage(image) : image;
    }
}
