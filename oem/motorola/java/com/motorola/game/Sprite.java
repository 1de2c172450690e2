package com.motorola.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

public class Sprite {
    /** It stays visible, since these sprites collide even when hidden. */
    final javax.microedition.lcdui.game.Sprite worker;
    int depth;
    private boolean visible = true;
    /** Null for the default sequence. */
    private int[] sequence;

    public Sprite(Image image) {
        this(image, image.getWidth(), image.getHeight());
    }

    public Sprite(Image image, int frameWidth, int frameHeight) {
        worker = new javax.microedition.lcdui.game.Sprite(Image.createImage(image), frameWidth, frameHeight);
    }

    public Sprite(Sprite other) {
        worker = new javax.microedition.lcdui.game.Sprite(other.worker);
        depth = other.depth;
        visible = other.visible;
        sequence = other.sequence;
    }

    public void setImage(Image image, int frameWidth, int frameHeight) {
        int framesBefore = worker.getRawFrameCount();
        worker.setImage(Image.createImage(image), frameWidth, frameHeight);
        if (worker.getRawFrameCount() < framesBefore) {
            sequence = null;
        }
    }

    public void setPosition(int x, int y) {
        worker.setPosition(x, y);
    }

    public void move(int dx, int dy) {
        worker.move(dx, dy);
    }

    public int getX() {
        return worker.getX();
    }

    public int getY() {
        return worker.getY();
    }

    public int getWidth() {
        return worker.getWidth();
    }

    public int getHeight() {
        return worker.getHeight();
    }

    public void setDepth(int depth) {
        this.depth = depth;
    }

    public int getDepth() {
        return depth;
    }

    public void setVisible(boolean visible) {
        this.visible = visible;
    }

    public boolean isVisible() {
        return visible;
    }

    public void setFrameSequence(int[] frames) {
        worker.setFrameSequence(frames);
        sequence = frames == null ? null : new int[frames.length];
        if (frames != null) {
            System.arraycopy(frames, 0, sequence, 0, frames.length);
        }
    }

    public int[] getFrameSequence() {
        int[] frames = new int[worker.getFrameSequenceLength()];
        for (int i = 0; i < frames.length; i++) {
            frames[i] = sequence == null ? i : sequence[i];
        }
        return frames;
    }

    public int getNumRawFrames() {
        return worker.getRawFrameCount();
    }

    public void setFrame(int frame) {
        if (frame < 0 || frame >= worker.getFrameSequenceLength()) {
            throw new ArrayIndexOutOfBoundsException(frame);
        }
        worker.setFrame(frame);
    }

    public int getFrame() {
        return worker.getFrame();
    }

    public void nextFrame() {
        worker.nextFrame();
    }

    public void prevFrame() {
        worker.prevFrame();
    }

    public boolean collidesWith(Sprite other, boolean pixelLevel) {
        return worker.collidesWith(other.worker, pixelLevel);
    }

    public final void draw(Graphics g) {
        if (visible) {
            worker.paint(g);
        }
    }
}
