package drawing;

import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;

final class TextPage extends Page {
    private static final int[] SIZES = {Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE};
    private static final String[] STYLES = {"Plain", "Bold", "Italic", "Both", "Lined"};
    private static final String[] SCRIPTS = {"Größe, żółć, ação", "Новая игра, Νέο παιχνίδι", "新游戏 ゲーム 새 게임"};

    void paint(Graphics g) {
        g.setColor(INK);
        int y = 8;
        for (int i = 0; i < SIZES.length; i++) {
            int x = 8;
            for (int style = 0; style < STYLES.length; style++) {
                g.setFont(Font.getFont(Font.FACE_SYSTEM, style, SIZES[i]));
                g.drawString(STYLES[style], x, y, Graphics.TOP | Graphics.LEFT);
                x += g.getFont().stringWidth(STYLES[style] + " ");
            }
            y += g.getFont().getHeight();
            g.setFont(Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_PLAIN, SIZES[i]));
            g.drawString("Monospace 0123456789", 8, y, Graphics.TOP | Graphics.LEFT);
            y += g.getFont().getHeight() + 4;
        }
        g.setFont(Font.getDefaultFont());
        for (int i = 0; i < SCRIPTS.length; i++) {
            g.drawString(SCRIPTS[i], 8, y + i * 18, Graphics.TOP | Graphics.LEFT);
        }
        drawAnchored(g, "Top left", 200, Graphics.TOP | Graphics.LEFT);
        drawAnchored(g, "Baseline, centre", 250, Graphics.BASELINE | Graphics.HCENTER);
        drawAnchored(g, "Bottom right", 288, Graphics.BOTTOM | Graphics.RIGHT);
    }

    private static void drawAnchored(Graphics g, String text, int y, int anchor) {
        g.setColor(GOLD);
        g.drawLine(20, y, 220, y);
        g.drawLine(120, y - 16, 120, y + 16);
        g.setColor(INK);
        g.drawString(text, 120, y, anchor);
    }
}
