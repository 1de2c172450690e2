package softkey.lcdui;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Image;

/** How other packages reach the insides of javax.microedition.lcdui, which installs the one instance. */
public abstract class Toolkit {
    /** Null until the game first touches a Display or a Displayable. */
    public static Toolkit instance;

    /** Handles one of Input's key, pointer or character events. */
    public abstract void dispatch(int type, int value, int y);

    public abstract void setForeground(boolean foreground);

    /** Whether refresh() has something to do. */
    public abstract boolean needsRefresh();

    /** Carries out a change of screen and paints what is pending. Returns whether a frame was presented. */
    public abstract boolean refresh();

    /** GameCanvas.getKeyStates. */
    public abstract int keyStates(Canvas canvas);

    /** Copies part of a GameCanvas's buffer to the display. */
    public abstract void flush(Canvas canvas, Image buffer, int x, int y, int width, int height);

    /** Keeps keys that have a game action from the canvas's key handlers. */
    public abstract void suppressGameKeys(Canvas canvas, boolean suppress);

    /** Null if what is on the display is not a canvas. */
    public abstract Canvas shownCanvas();
}
