package gallery;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.m3g.Graphics3D;

/** Left and right turn the pages, fire stops and starts time, and star hides the captions. */
final class GalleryCanvas extends Canvas implements Runnable {
    private static final int SIDE = 3;
    private static final int FRAME_MILLIS = 50;
    private static final int STILL_TIME = 700;
    private static final String[] TITLES = {"Lighting", "Textures", "Compositing", "Scenes", "Animation"};

    private final Exhibit[][] pages = {
        Lighting.exhibits(), Textures.exhibits(), Compositing.exhibits(), Scenes.exhibits(), Animations.exhibits()
    };
    private final Font font = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_SMALL);
    private int page;
    private int time;
    private boolean still;
    private boolean captions = true;
    private boolean stopped;

    GalleryCanvas() {
        setFullScreenMode(true);
    }

    void stop() {
        stopped = true;
    }

    public void run() {
        try {
            while (!stopped) {
                if (!still) {
                    time += FRAME_MILLIS;
                    repaint();
                }
                Thread.sleep(FRAME_MILLIS);
            }
        } catch (InterruptedException e) {
            stop();
        }
    }

    protected void keyPressed(int key) {
        int action = getGameAction(key);
        if (action == LEFT || action == RIGHT) {
            page = (page + (action == LEFT ? pages.length - 1 : 1)) % pages.length;
        } else if (action == FIRE) {
            still = !still;
            time = STILL_TIME;
        } else if (key == KEY_STAR) {
            captions = !captions;
        }
        repaint();
    }

    protected void paint(Graphics g) {
        int cellWidth = getWidth() / SIDE;
        int cellHeight = getHeight() * 15 / 16 / SIDE;
        int top = getHeight() - cellHeight * SIDE;
        int size = Math.min(cellWidth, cellHeight) - 2;
        g.setColor(0x101418);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setFont(font);
        caption(g, "< " + TITLES[page] + " >", getWidth() / 2, 0);

        Graphics3D g3d = Graphics3D.getInstance();
        for (int i = 0; i < pages[page].length; i++) {
            Exhibit exhibit = pages[page][i];
            int x = i % SIDE * cellWidth + (cellWidth - size) / 2;
            int y = i / SIDE * cellHeight + top;
            exhibit.prepare(g3d, time);
            g3d.bindTarget(g);
            g3d.setViewport(x, y, size, size);
            exhibit.render(g3d, time);
            g3d.releaseTarget();
            caption(g, exhibit.caption, x + size / 2, y + size);
        }
    }

    private void caption(Graphics g, String text, int x, int y) {
        if (captions) {
            g.setColor(0xFFFFFF);
            g.drawString(text, x, y, Graphics.HCENTER | Graphics.TOP);
        }
    }
}
