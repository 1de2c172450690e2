package com.siemens.mp.color_game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** This package is a draft of MIDP 2.0's game package. Its layers hand their work to the MIDP ones. */
public abstract class Layer {
    int x;
    int y;
    int width;
    int height;
    boolean visible = true;
    Image image;

    protected Layer(int width, int height) {
        this.width = checkedSize(width);
        this.height = checkedSize(height);
    }

    protected Layer(Image image) {
        this(image.getWidth(), image.getHeight());
        this.image = image;
    }

    protected void copyAllLayerVariables(Layer to) {
        to.x = x;
        to.y = y;
        to.width = width;
        to.height = height;
        to.visible = visible;
        to.image = image;
    }

    protected Image getLayerImage() {
        return image;
    }

    protected void setLayerImage(Image image) {
        if (image == null) {
            throw new NullPointerException();
        }
        this.image = image;
    }

    public void setPosition(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public void move(int dx, int dy) {
        x += dx;
        y += dy;
    }

    public final int getX() {
        return x;
    }

    public final int getY() {
        return y;
    }

    public void setWidth(int width) {
        this.width = checkedSize(width);
    }

    public void setHeight(int height) {
        this.height = checkedSize(height);
    }

    public final int getWidth() {
        return width;
    }

    public final int getHeight() {
        return height;
    }

    public void setVisible(boolean visible) {
        this.visible = visible;
    }

    public final boolean isVisible() {
        return visible;
    }

    public abstract void paint(Graphics g);

    /** Gives a MIDP layer this one's position and visibility. */
    final void place(javax.microedition.lcdui.game.Layer worker) {
        worker.setPosition(x, y);
        worker.setVisible(visible);
    }

    final void adopt(javax.microedition.lcdui.game.Layer worker, Image newImage) {
        width = worker.getWidth();
        height = worker.getHeight();
        image = newImage;
    }

    private static int checkedSize(int size) {
        if (size < 0) {
            throw new IllegalArgumentException("the size is negative");
        }
        return size;
    }
}
