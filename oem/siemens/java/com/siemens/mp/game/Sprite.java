package com.siemens.mp.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import softkey.graphics.InkBitmaps;

public class Sprite extends GraphicObject {
    private static final Image ONE_PIXEL = Image.createImage(1, 1);

    private final javax.microedition.lcdui.game.Sprite sprite;

    public Sprite(Image pixels, Image mask, int numFrames) {
        if (numFrames < 1 || pixels.getHeight() % numFrames != 0) {
            throw new IllegalArgumentException("the image cannot be cut into " + numFrames + " frames");
        }
        sprite = new javax.microedition.lcdui.game.Sprite(InkBitmaps.masked(pixels, mask), pixels.getWidth(),
                pixels.getHeight() / numFrames);
    }

    public Sprite(ExtendedImage pixels, ExtendedImage mask, int numFrames) {
        this(pixels.getImage(), mask == null ? null : mask.getImage(), numFrames);
    }

    public Sprite(byte[] pixels, int pixelOffset, int width, int height, byte[] mask, int maskOffset, int numFrames) {
        this(InkBitmaps.createImage(pixels, pixelOffset, width, height * numFrames, 1),
                InkBitmaps.createImage(mask, maskOffset, width, height * numFrames, 1), numFrames);
    }

    public void setPosition(int x, int y) {
        sprite.setPosition(x, y);
    }

    public int getXPosition() {
        return sprite.getX();
    }

    public int getYPosition() {
        return sprite.getY();
    }

    public void setFrame(int frame) {
        sprite.setFrame(frame);
    }

    public int getFrame() {
        return sprite.getFrame();
    }

    public void setCollisionRectangle(int x, int y, int width, int height) {
        sprite.defineCollisionRectangle(x, y, width, height);
    }

    public boolean isCollidingWith(Sprite other) {
        return sprite.collidesWith(other.sprite, false);
    }

    public boolean isCollidingWithPos(int x, int y) {
        return sprite.collidesWith(ONE_PIXEL, x, y, false);
    }

    void draw(Graphics g) {
        sprite.paint(g);
    }
}
