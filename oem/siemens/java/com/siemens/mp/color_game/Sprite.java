package com.siemens.mp.color_game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

public class Sprite extends Layer {
    private final javax.microedition.lcdui.game.Sprite worker;

    public Sprite(Image image) {
        this(image, image.getWidth(), image.getHeight());
    }

    public Sprite(Image image, int frameWidth, int frameHeight) {
        super(image);
        worker = new javax.microedition.lcdui.game.Sprite(image, frameWidth, frameHeight);
        adopt(worker, image);
    }

    public Sprite(Sprite other) {
        super(other.image);
        worker = new javax.microedition.lcdui.game.Sprite(other.worker);
        other.copyAllLayerVariables(this);
    }

    public void setImage(Image newImage, int frameWidth, int frameHeight) {
        worker.setImage(newImage, frameWidth, frameHeight);
        adopt(worker, newImage);
    }

    public void setFrameSequence(int[] sequence) {
        worker.setFrameSequence(sequence);
    }

    public int getFrameSequenceLength() {
        return worker.getFrameSequenceLength();
    }

    public int getRawFrameCount() {
        return worker.getRawFrameCount();
    }

    public void setFrame(int sequenceIndex) {
        worker.setFrame(sequenceIndex);
    }

    public final int getFrame() {
        return worker.getFrame();
    }

    public void nextFrame() {
        worker.nextFrame();
    }

    public void prevFrame() {
        worker.prevFrame();
    }

    public void setCollisionRectangle(int left, int top, int rectangleWidth, int rectangleHeight) {
        worker.defineCollisionRectangle(left, top, rectangleWidth, rectangleHeight);
    }

    public boolean collidesWith(Sprite other, boolean pixelLevel) {
        place(worker);
        other.place(other.worker);
        return worker.collidesWith(other.worker, pixelLevel);
    }

    public boolean collidesWith(Image other, int left, int top, boolean pixelLevel) {
        place(worker);
        return worker.collidesWith(other, left, top, pixelLevel);
    }

    public final void paint(Graphics g) {
        place(worker);
        worker.paint(g);
    }
}
