package com.nokia.mid.ui;

import java.util.Vector;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Graphics;
import softkey.nokia.Pane;
import softkey.nokia.Panes;

/** Something that lies over a Canvas. */
public abstract class CanvasItem {
    public static final int SCALE_NOT_ALLOWED = 0;
    public static final int SCALE_NEAREST = 1;
    public static final int SCALE_AVERAGE = 2;

    /** Those that have a parent, from the lowest. */
    private static final Vector ATTACHED = new Vector();

    int left;
    int top;
    int width;
    int height;
    Canvas parent;
    boolean visible;
    private int scalingMode = SCALE_NOT_ALLOWED;
    private boolean keepsProportions;

    private final Pane pane = new Pane(Pane.ITEMS) {
        public boolean isOver(Displayable screen) {
            return visible && screen == parent;
        }

        public void draw(Displayable screen, Graphics g) {
            g.translate(left, top);
            g.clipRect(0, 0, width, height);
            drawItem(g);
        }

        public boolean onKey(int type, int key) {
            return takeKey(type, key);
        }

        public boolean onCharacter(char character) {
            return takeCharacter(character);
        }

        public boolean onPointer(Displayable screen, int type, int x, int y) {
            return x >= left && y >= top && x - left < width && y - top < height && takeTouch(x - left, y - top);
        }

        public int textLength() {
            return editedLength();
        }
    };

    CanvasItem(int width, int height) {
        resize(width, height);
    }

    protected static boolean isValidImageAnchor(int anchor) {
        int across = anchor & (Graphics.LEFT | Graphics.HCENTER | Graphics.RIGHT);
        int down = anchor & (Graphics.TOP | Graphics.VCENTER | Graphics.BOTTOM);
        return anchor == (across | down) && (across & across - 1) == 0 && (down & down - 1) == 0
                && (across == 0) == (down == 0);
    }

    public Object getParent() {
        return parent;
    }

    public void setParent(Object newParent) {
        if (newParent != null && (!(newParent instanceof Canvas) || parent != null && parent != newParent)) {
            throw new IllegalArgumentException("an item's parent must be one Canvas");
        }
        if (newParent == parent) {
            return;
        }
        parent = (Canvas) newParent;
        if (parent == null) {
            ATTACHED.removeElement(this);
            Panes.remove(pane);
        } else {
            ATTACHED.addElement(this);
            Panes.add(pane);
        }
    }

    public int getZPosition() {
        return ATTACHED.indexOf(this);
    }

    public void setZPosition(int z) {
        if (z < 0) {
            throw new IllegalArgumentException("Z position " + z);
        }
        if (ATTACHED.removeElement(this)) {
            ATTACHED.insertElementAt(this, Math.min(z, ATTACHED.size()));
            for (int i = 0; i < ATTACHED.size(); i++) {
                Panes.add(((CanvasItem) ATTACHED.elementAt(i)).pane);
            }
        }
    }

    public int getPositionX() {
        return left;
    }

    public int getPositionY() {
        return top;
    }

    public void setPosition(int x, int y) {
        left = x;
        top = y;
        Panes.redraw();
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public void setSize(int newWidth, int newHeight) {
        resize(newWidth, newHeight);
    }

    public void setSize(int x, int y, int newWidth, int newHeight) {
        setSize(newWidth, newHeight);
        setPosition(x, y);
    }

    public boolean isVisible() {
        return visible;
    }

    public void setVisible(boolean shown) {
        visible = shown;
        Panes.redraw();
    }

    /** Either mode repeats or drops pixels, and the item keeps its top left corner. */
    public void setScalingMode(int scaleMode, boolean aspectRatioPreserved, int anchor) {
        if (scaleMode < SCALE_NOT_ALLOWED || scaleMode > SCALE_AVERAGE || !isValidImageAnchor(anchor)) {
            throw new IllegalArgumentException("scaling mode " + scaleMode + " with anchor " + anchor);
        }
        scalingMode = scaleMode;
        keepsProportions = aspectRatioPreserved;
    }

    public void scale(int newWidth, int newHeight) {
        if (scalingMode == SCALE_NOT_ALLOWED) {
            return;
        }
        if (keepsProportions) {
            resize((int) Math.min(newWidth, (long) newHeight * width / height),
                    (int) Math.min(newHeight, (long) newWidth * height / width));
        } else {
            resize(newWidth, newHeight);
        }
    }

    public void scale(int x, int y, int newWidth, int newHeight) {
        scale(newWidth, newHeight);
        setPosition(x, y);
    }

    /** The origin is the item's corner. */
    abstract void drawItem(Graphics g);

    boolean takeKey(int type, int key) {
        return false;
    }

    boolean takeCharacter(char character) {
        return false;
    }

    boolean takeTouch(int x, int y) {
        return false;
    }

    int editedLength() {
        return -1;
    }

    private void resize(int newWidth, int newHeight) {
        if (newWidth < 1 || newHeight < 1) {
            throw new IllegalArgumentException("an item of " + newWidth + "x" + newHeight);
        }
        width = newWidth;
        height = newHeight;
        Panes.redraw();
    }
}
