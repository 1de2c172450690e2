package widgets;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.CustomItem;
import javax.microedition.lcdui.Graphics;

/** A grid of colours with traversal of its own. */
final class Palette extends CustomItem {
    private static final int COLUMNS = 3;
    private static final int CELL = 36;

    int chosen = -1;
    private final int[] colors;
    private int cursor;
    private boolean inside;

    Palette(int[] colors) {
        super("Colour");
        this.colors = colors;
    }

    protected int getMinContentWidth() {
        return COLUMNS * CELL;
    }

    protected int getMinContentHeight() {
        return colors.length / COLUMNS * CELL;
    }

    protected int getPrefContentWidth(int height) {
        return getMinContentWidth();
    }

    protected int getPrefContentHeight(int width) {
        return getMinContentHeight();
    }

    protected void paint(Graphics g, int width, int height) {
        for (int i = 0; i < colors.length; i++) {
            int x = i % COLUMNS * CELL;
            int y = i / COLUMNS * CELL;
            if (inside && i == cursor) {
                g.setColor(0);
                g.fillRect(x, y, CELL, CELL);
            }
            g.setColor(colors[i]);
            g.fillRect(x + 3, y + 3, CELL - 6, CELL - 6);
            if (i == chosen) {
                g.setColor(0xFFFFFF);
                g.fillArc(x + CELL / 3, y + CELL / 3, CELL / 3, CELL / 3, 0, 360);
            }
        }
    }

    protected boolean traverse(int direction, int viewportWidth, int viewportHeight, int[] rectangle) {
        if (inside) {
            int column = cursor % COLUMNS + (direction == Canvas.RIGHT ? 1 : direction == Canvas.LEFT ? -1 : 0);
            int row = cursor / COLUMNS + (direction == Canvas.DOWN ? 1 : direction == Canvas.UP ? -1 : 0);
            if (column < 0 || column >= COLUMNS || row < 0 || row >= colors.length / COLUMNS) {
                return false;
            }
            cursor = row * COLUMNS + column;
        }
        inside = true;
        rectangle[0] = cursor % COLUMNS * CELL;
        rectangle[1] = cursor / COLUMNS * CELL;
        rectangle[2] = CELL;
        rectangle[3] = CELL;
        repaint();
        return true;
    }

    protected void traverseOut() {
        inside = false;
        repaint();
    }

    protected void keyPressed(int keyCode) {
        if (getGameAction(keyCode) == Canvas.FIRE) {
            choose();
        }
    }

    protected void pointerPressed(int x, int y) {
        cursor = y / CELL * COLUMNS + Math.min(x / CELL, COLUMNS - 1);
        choose();
    }

    private void choose() {
        chosen = cursor;
        repaint();
        notifyStateChanged();
    }
}
