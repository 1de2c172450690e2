package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import softkey.lcdui.Phone;
import softkey.lcdui.Toolkit;

public abstract class GameCanvas extends Canvas {
    public static final int UP_PRESSED = 1 << UP;
    public static final int DOWN_PRESSED = 1 << DOWN;
    public static final int LEFT_PRESSED = 1 << LEFT;
    public static final int RIGHT_PRESSED = 1 << RIGHT;
    public static final int FIRE_PRESSED = 1 << FIRE;
    public static final int GAME_A_PRESSED = 1 << GAME_A;
    public static final int GAME_B_PRESSED = 1 << GAME_B;
    public static final int GAME_C_PRESSED = 1 << GAME_C;
    public static final int GAME_D_PRESSED = 1 << GAME_D;

    /** As tall as the screen, since games take their Graphics before they ask for full-screen mode. */
    private final Image offScreen = Image.createImage(Phone.width(), Phone.height());

    protected GameCanvas(boolean suppressKeyEvents) {
        Toolkit.instance.suppressGameKeys(this, suppressKeyEvents);
    }

    protected Graphics getGraphics() {
        return offScreen.getGraphics();
    }

    public int getKeyStates() {
        return Toolkit.instance.keyStates(this);
    }

    public void paint(Graphics g) {
        g.drawImage(offScreen, 0, 0, Graphics.TOP | Graphics.LEFT);
    }

    public void flushGraphics() {
        Toolkit.instance.flush(this, offScreen, 0, 0, offScreen.getWidth(), offScreen.getHeight());
    }

    public void flushGraphics(int x, int y, int width, int height) {
        Toolkit.instance.flush(this, offScreen, x, y, width, height);
    }
}
