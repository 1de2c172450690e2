package softkey.nokia;

import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Graphics;

/**
 * Something that lies over a screen, and sees its input first. Coordinates are those of the screen's own area. A pane
 * that takes a press also gets all that follows from it.
 */
public abstract class Pane {
    /** The layers, from the lowest. */
    public static final int OBSERVERS = 0;
    public static final int ITEMS = 1;
    public static final int BARS = 2;
    public static final int POPUPS = 3;

    final int layer;

    protected Pane(int layer) {
        this.layer = layer;
    }

    public abstract boolean isOver(Displayable screen);

    public void draw(Displayable screen, Graphics g) {
    }

    /** Returns whether it takes the event. The type and the key are Input's. */
    public boolean onKey(int type, int key) {
        return false;
    }

    public boolean onCharacter(char character) {
        return false;
    }

    public boolean onPointer(Displayable screen, int type, int x, int y) {
        return false;
    }

    /** The length of the text that the keys are editing in it, or -1. */
    public int textLength() {
        return -1;
    }
}
