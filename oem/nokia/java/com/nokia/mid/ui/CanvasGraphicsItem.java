package com.nokia.mid.ui;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import softkey.graphics.Images;
import softkey.nokia.Panes;

public abstract class CanvasGraphicsItem extends CanvasItem {
    /** What the game has painted, before any scaling. It starts transparent. */
    private Image content;
    private boolean needsPaint = true;

    public CanvasGraphicsItem(int width, int height) {
        super(width, height);
        content = Images.createBlank(width, height, 0);
    }

    protected abstract void paint(Graphics g);

    public void setSize(int newWidth, int newHeight) {
        super.setSize(newWidth, newHeight);
        content = Images.createBlank(newWidth, newHeight, 0);
        repaint();
    }

    public int getContentWidth() {
        return content.getWidth();
    }

    public int getContentHeight() {
        return content.getHeight();
    }

    public void repaint() {
        needsPaint = true;
        Panes.redraw();
    }

    /** All of it is painted. */
    public void repaint(int x, int y, int regionWidth, int regionHeight) {
        if (regionWidth > 0 && regionHeight > 0) {
            repaint();
        }
    }

    final void drawItem(Graphics g) {
        if (needsPaint) {
            needsPaint = false;
            paint(content.getGraphics());
        }
        boolean isScaled = width != content.getWidth() || height != content.getHeight();
        g.drawImage(isScaled ? Images.createScaled(content, width, height) : content, 0, 0, 0);
    }
}
