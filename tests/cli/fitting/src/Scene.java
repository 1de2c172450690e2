import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;

final class Scene extends Canvas {
    private static final int[] LETTER_WIDTHS = {9, 4, 8, 11, 5, 9, 7};

    private final Build build;
    private final Image sheet = Image.createImage(16, 16);
    private int fixedWidth;
    private int fixedHeight;
    private int ticks;
    private int answers;

    Scene(Build build) {
        this.build = build;
        fixedWidth = build.number("Width", 0);
        fixedHeight = build.number("Height", 0);
        setFullScreenMode(true);
    }

    void shrink() {
        fixedWidth = 128;
        fixedHeight = 160;
    }

    void advance() {
        ticks++;
        repaint();
    }

    protected void keyPressed(int code) {
        boolean isArrow = build.has("Nokia-Arrows") && code <= -1 && code >= -4;
        if (isArrow || code == build.number("Left", 0) || code == build.number("Right", 0) || code == build.number("Down", 0)) {
            answers++;
        }
    }

    protected void paint(Graphics g) {
        if (build.has("Wide-Only") && getWidth() < getHeight()) {
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(0xFFFFFF);
            g.drawString("Turn the phone", 10, 10, 0);
            return;
        }
        int width = fixedWidth > 0 ? fixedWidth : getWidth();
        int height = fixedHeight > 0 ? fixedHeight : getHeight();
        if (build.has("Letterbox")) {
            g.fillRect(0, 0, getWidth(), getHeight());
            g.translate((getWidth() - width) / 2, (getHeight() - height) / 2);
            g.setClip(0, 0, width, height);
        }
        g.setColor(0x203060);
        g.fillRect(0, 0, width, height);
        if (build.has("Picture-Width") && ticks < build.number("Picture-Ticks", Integer.MAX_VALUE)) {
            Image picture = Image.createImage(build.number("Picture-Width", 0), build.number("Picture-Height", 0));
            g.drawImage(picture, width / 2, height / 2, Graphics.HCENTER | Graphics.VCENTER);
        }
        g.setColor(0xE0A000);
        g.fillRect(ticks % 50, 30, 8, 8);
        g.fillRect(width - 10 - answers % 50, height - 10, 8, 8);
        drawWord(g, String.valueOf(build.getAppProperty("Text")));
    }

    /** Draws letters from a picture, as games do, or a column of tiles that could be taken for them. */
    private void drawWord(Graphics g, String direction) {
        int along = 0;
        for (int i = 0; i < LETTER_WIDTHS.length; i++) {
            int size = direction.equals("tiles") ? 12 : LETTER_WIDTHS[i];
            if (direction.equals("across")) {
                g.drawRegion(sheet, 0, 0, size, 12, Sprite.TRANS_NONE, 10 + along, 50, 0);
            } else if (direction.equals("up")) {
                g.drawRegion(sheet, 0, 0, size, 12, Sprite.TRANS_ROT270, 60, 100 - along - size, 0);
            } else if (direction.equals("down") || direction.equals("tiles")) {
                g.drawRegion(sheet, 0, 0, 12, size, Sprite.TRANS_NONE, 60, 10 + along, 0);
            }
            along += size + 1;
        }
    }
}
