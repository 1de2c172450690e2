package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

public class Sprite extends Layer {
    public static final int TRANS_NONE = 0;
    public static final int TRANS_MIRROR_ROT180 = 1;
    public static final int TRANS_MIRROR = 2;
    public static final int TRANS_ROT180 = 3;
    public static final int TRANS_MIRROR_ROT270 = 4;
    public static final int TRANS_ROT90 = 5;
    public static final int TRANS_ROT270 = 6;
    public static final int TRANS_MIRROR_ROT90 = 7;

    // The bits of a transform, in the order in which they act on the frame.
    private static final int FLIP_Y = 1;
    private static final int FLIP_X = 2;
    private static final int SWAP_AXES = 4;

    private Image image;
    private int frameWidth;
    private int frameHeight;
    private int frameCount;
    /** Null for the default sequence. It is never changed in place, so copies of a sprite share it. */
    private int[] sequence;
    private int position;
    private int transform;

    // These are in the frame's own coordinates, before the transform.
    private int referenceX;
    private int referenceY;
    private int collisionX;
    private int collisionY;
    private int collisionWidth;
    private int collisionHeight;

    // The collision rectangle after the transform, from the sprite's top left corner.
    private int hitLeft;
    private int hitTop;
    private int hitRight;
    private int hitBottom;

    public Sprite(Image image) {
        this(image, image.getWidth(), image.getHeight());
    }

    public Sprite(Image image, int frameWidth, int frameHeight) {
        useFrames(image, frameWidth, frameHeight);
    }

    public Sprite(Sprite other) {
        transform = other.transform;
        useFrames(other.image, other.frameWidth, other.frameHeight);
        useCollisionRectangle(other.collisionX, other.collisionY, other.collisionWidth, other.collisionHeight);
        sequence = other.sequence;
        position = other.position;
        referenceX = other.referenceX;
        referenceY = other.referenceY;
        x = other.x;
        y = other.y;
        visible = other.visible;
    }

    public void setImage(Image newImage, int newWidth, int newHeight) {
        int anchorX = x + referenceAcross();
        int anchorY = y + referenceDown();
        useFrames(newImage, newWidth, newHeight);
        moveReferenceTo(anchorX, anchorY);
    }

    public void setTransform(int newTransform) {
        if (newTransform < 0 || newTransform > TRANS_MIRROR_ROT90) {
            throw new IllegalArgumentException("transform " + newTransform);
        }
        int anchorX = x + referenceAcross();
        int anchorY = y + referenceDown();
        transform = newTransform;
        applyTransform();
        moveReferenceTo(anchorX, anchorY);
    }

    public void defineReferencePixel(int frameX, int frameY) {
        referenceX = frameX;
        referenceY = frameY;
    }

    public void setRefPixelPosition(int anchorX, int anchorY) {
        moveReferenceTo(anchorX, anchorY);
    }

    public int getRefPixelX() {
        return x + referenceAcross();
    }

    public int getRefPixelY() {
        return y + referenceDown();
    }

    public void setFrameSequence(int[] frames) {
        int[] copy = null;
        if (frames != null) {
            if (frames.length == 0) {
                throw new IllegalArgumentException("the frame sequence is empty");
            }
            copy = new int[frames.length];
            for (int i = 0; i < copy.length; i++) {
                copy[i] = frames[i];
                if (copy[i] < 0 || copy[i] >= frameCount) {
                    throw new ArrayIndexOutOfBoundsException("frame " + copy[i] + " of " + frameCount);
                }
            }
        }
        position = 0;
        sequence = copy;
    }

    public void setFrame(int sequenceIndex) {
        if (sequenceIndex < 0 || sequenceIndex >= sequenceLength()) {
            throw new IndexOutOfBoundsException("frame " + sequenceIndex + " of " + sequenceLength());
        }
        position = sequenceIndex;
    }

    public final int getFrame() {
        return position;
    }

    public int getRawFrameCount() {
        return frameCount;
    }

    public int getFrameSequenceLength() {
        return sequenceLength();
    }

    public void nextFrame() {
        position = (position + 1) % sequenceLength();
    }

    public void prevFrame() {
        position = (position == 0 ? sequenceLength() : position) - 1;
    }

    public final void paint(Graphics g) {
        if (g == null) {
            throw new NullPointerException();
        }
        if (visible) {
            paintFrame(g, image, frameWidth, frameHeight, rawFrame(), transform, x, y);
        }
    }

    public void defineCollisionRectangle(int left, int top, int rectangleWidth, int rectangleHeight) {
        if (rectangleWidth < 0 || rectangleHeight < 0) {
            throw new IllegalArgumentException("the collision rectangle's size is negative");
        }
        useCollisionRectangle(left, top, rectangleWidth, rectangleHeight);
    }

    public final boolean collidesWith(Sprite other, boolean pixelLevel) {
        int left = other.x + other.hitLeft;
        int top = other.y + other.hitTop;
        int right = other.x + other.hitRight;
        int bottom = other.y + other.hitBottom;
        return other.visible && touches(left, top, right, bottom) && (!pixelLevel
                || meetsFrame(left, top, right, bottom, other.image, other.frameWidth, other.frameHeight,
                        other.rawFrame(), other.transform, other.x, other.y));
    }

    public final boolean collidesWith(Image other, int left, int top, boolean pixelLevel) {
        int right = left + other.getWidth();
        int bottom = top + other.getHeight();
        return touches(left, top, right, bottom) && (!pixelLevel
                || meetsFrame(left, top, right, bottom, other, right - left, bottom - top, 0, TRANS_NONE, left, top));
    }

    public final boolean collidesWith(TiledLayer layer, boolean pixelLevel) {
        if (!layer.visible || !touches(layer.x, layer.y, layer.x + layer.width, layer.y + layer.height)) {
            return false;
        }
        int cellWidth = layer.getCellWidth();
        int cellHeight = layer.getCellHeight();
        int firstColumn = Math.max(x + hitLeft - layer.x, 0) / cellWidth;
        int firstRow = Math.max(y + hitTop - layer.y, 0) / cellHeight;
        int lastColumn = (Math.min(x + hitRight - layer.x, layer.width) - 1) / cellWidth;
        int lastRow = (Math.min(y + hitBottom - layer.y, layer.height) - 1) / cellHeight;
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int tile = layer.shownTile(column, row);
                int left = layer.x + column * cellWidth;
                int top = layer.y + row * cellHeight;
                if (tile != 0 && (!pixelLevel || meetsFrame(left, top, left + cellWidth, top + cellHeight, layer.tiles,
                        cellWidth, cellHeight, tile - 1, TRANS_NONE, left, top))) {
                    return true;
                }
            }
        }
        return false;
    }

    static int countFrames(Image image, int frameWidth, int frameHeight) {
        int imageWidth = image.getWidth();
        int imageHeight = image.getHeight();
        if (frameWidth < 1 || frameHeight < 1 || imageWidth % frameWidth != 0 || imageHeight % frameHeight != 0) {
            throw new IllegalArgumentException("an image of " + imageWidth + "x" + imageHeight
                    + " cannot be cut into pieces of " + frameWidth + "x" + frameHeight);
        }
        return imageWidth / frameWidth * (imageHeight / frameHeight);
    }

    private void useFrames(Image newImage, int newWidth, int newHeight) {
        int newCount = countFrames(newImage, newWidth, newHeight);
        if (newCount < frameCount) {
            position = 0;
            sequence = null;
        }
        image = newImage;
        frameCount = newCount;
        if (newWidth != frameWidth || newHeight != frameHeight) {
            frameWidth = newWidth;
            frameHeight = newHeight;
            useCollisionRectangle(0, 0, newWidth, newHeight);
        }
    }

    private void useCollisionRectangle(int left, int top, int rectangleWidth, int rectangleHeight) {
        collisionX = left;
        collisionY = top;
        collisionWidth = rectangleWidth;
        collisionHeight = rectangleHeight;
        applyTransform();
    }

    private void applyTransform() {
        int left = (transform & FLIP_X) == 0 ? collisionX : frameWidth - collisionX - collisionWidth;
        int top = (transform & FLIP_Y) == 0 ? collisionY : frameHeight - collisionY - collisionHeight;
        boolean swapped = (transform & SWAP_AXES) != 0;
        width = swapped ? frameHeight : frameWidth;
        height = swapped ? frameWidth : frameHeight;
        hitLeft = swapped ? top : left;
        hitTop = swapped ? left : top;
        hitRight = hitLeft + (swapped ? collisionHeight : collisionWidth);
        hitBottom = hitTop + (swapped ? collisionWidth : collisionHeight);
    }

    private int flippedReferenceX() {
        return (transform & FLIP_X) == 0 ? referenceX : frameWidth - 1 - referenceX;
    }

    private int flippedReferenceY() {
        return (transform & FLIP_Y) == 0 ? referenceY : frameHeight - 1 - referenceY;
    }

    private int referenceAcross() {
        return (transform & SWAP_AXES) == 0 ? flippedReferenceX() : flippedReferenceY();
    }

    private int referenceDown() {
        return (transform & SWAP_AXES) == 0 ? flippedReferenceY() : flippedReferenceX();
    }

    private void moveReferenceTo(int anchorX, int anchorY) {
        x = anchorX - referenceAcross();
        y = anchorY - referenceDown();
    }

    private int sequenceLength() {
        return sequence == null ? frameCount : sequence.length;
    }

    private int rawFrame() {
        return sequence == null ? position : sequence[position];
    }

    /** Whether this sprite is visible and its collision rectangle shares a pixel with the given one. */
    private boolean touches(int left, int top, int right, int bottom) {
        return visible && left < x + hitRight && x + hitLeft < right && top < y + hitBottom && y + hitTop < bottom
                && left < right && top < bottom && hitLeft < hitRight && hitTop < hitBottom;
    }

    private boolean meetsFrame(int left, int top, int right, int bottom, Image other, int otherWidth, int otherHeight,
            int otherFrame, int otherTransform, int otherX, int otherY) {
        return framesMeet(Math.max(left, x + hitLeft), Math.max(top, y + hitTop), Math.min(right, x + hitRight),
                Math.min(bottom, y + hitBottom), image, frameWidth, frameHeight, rawFrame(), transform, x, y,
                other, otherWidth, otherHeight, otherFrame, otherTransform, otherX, otherY);
    }

    private static native void paintFrame(Graphics g, Image image, int frameWidth, int frameHeight, int frame,
            int transform, int x, int y);

    /** Whether two placed frames both have a visible pixel at some point of a rectangle. */
    private static native boolean framesMeet(int left, int top, int right, int bottom,
            Image a, int aWidth, int aHeight, int aFrame, int aTransform, int aX, int aY,
            Image b, int bWidth, int bHeight, int bFrame, int bTransform, int bX, int bY);
}
