package lab;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;

/** The keys, the pointer and the frame loop. */
final class LabCanvas extends GameCanvas implements Runnable {
    private static final int TICK_MILLIS = 40;

    private final Visit visit;
    /** The corners of the keypad, which have no game action, walk diagonally. */
    private int diagonalKey;

    LabCanvas(Visit visit) {
        super(false);
        this.visit = visit;
        setFullScreenMode(true);
        visit.resize(getWidth(), getHeight());
    }

    public void run() {
        Graphics g = getGraphics();
        for (long due = System.currentTimeMillis(); !visit.ended;) {
            synchronized (visit) {
                visit.resize(getWidth(), getHeight());
                if (visit.room != null) {
                    steer(getKeyStates());
                }
                draw(g);
            }
            flushGraphics();
            due = Math.max(due + TICK_MILLIS, System.currentTimeMillis());
            VirtualLab.pause(due - System.currentTimeMillis());
        }
    }

    protected void keyPressed(int key) {
        if (key == KEY_NUM1 || key == KEY_NUM3 || key == KEY_NUM7 || key == KEY_NUM9) {
            diagonalKey = key;
        } else if (getGameAction(key) == FIRE && visit.room != null) {
            synchronized (visit) {
                visit.use(visit.room.atHand(visit.visitor));
            }
        }
    }

    protected void keyReleased(int key) {
        if (key == diagonalKey) {
            diagonalKey = 0;
        }
    }

    protected void hideNotify() {
        diagonalKey = 0;
    }

    protected void pointerPressed(int x, int y) {
        synchronized (visit) {
            if (visit.room != null) {
                visit.tap(x, y);
            }
        }
    }

    private void steer(int keys) {
        int signX = ((keys & RIGHT_PRESSED) != 0 ? 1 : 0) - ((keys & LEFT_PRESSED) != 0 ? 1 : 0);
        int signY = ((keys & DOWN_PRESSED) != 0 ? 1 : 0) - ((keys & UP_PRESSED) != 0 ? 1 : 0);
        if (diagonalKey != 0) {
            signX = (diagonalKey - KEY_NUM1) % 3 - 1;
            signY = (diagonalKey - KEY_NUM1) / 3 - 1;
        }
        visit.advance(signX, signY, TICK_MILLIS);
    }

    private void draw(Graphics g) {
        g.setColor(0x1c282e);
        g.fillRect(0, 0, getWidth(), getHeight());
        if (visit.room == null) {
            UIObject.label(g, "正在加载 Loading", getWidth() / 2, getHeight() - UIObject.PADDING, getWidth(), 0x24505e);
        } else {
            g.translate(-visit.camera.x, -visit.camera.y);
            UIObject.of(visit.room).paint(g, visit);
            g.translate(visit.camera.x, visit.camera.y);
        }
        String[] notices = Notices.current(visit.room == null);
        int bottom = getHeight() - 3 * UIObject.FONT.getHeight();
        for (int i = notices.length - 1; i >= 0; i--) {
            bottom = UIObject.label(g, notices[i], getWidth() / 2, bottom, getWidth(), 0xa83030) - 2;
        }
    }
}
