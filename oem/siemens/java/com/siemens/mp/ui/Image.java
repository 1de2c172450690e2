package com.siemens.mp.ui;

import java.io.IOException;
import java.util.Hashtable;
import javax.microedition.lcdui.game.Sprite;
import softkey.graphics.Images;
import softkey.graphics.InkBitmaps;
import softkey.lcdui.Phone;

/** Siemens's ways of making a MIDP image. An instance stands for one such image. */
public class Image {
    public static final int COLOR_BMP_8BIT = 5;

    private static final int TRANSPARENT_332 = 0xC0;

    /** By the MIDP image that each stands for. */
    private static final Hashtable REGISTERED = new Hashtable();

    /** Null in a blank one. */
    private javax.microedition.lcdui.Image picture;

    protected Image() {
    }

    public Image(int width, int height) {
        picture = javax.microedition.lcdui.Image.createImage(width, height);
    }

    public Image(Image source) {
        picture = source.picture == null ? null : Images.createMutableCopy(source.picture);
    }

    public Image(byte[] data) {
        picture = javax.microedition.lcdui.Image.createImage(data, 0, data.length);
    }

    public Image(byte[] bitmap, int width, int height) {
        this(bitmap, width, height, false);
    }

    public Image(byte[] bitmap, int width, int height, boolean transparent) {
        picture = transparent ? createTransparentImageFromBitmap(bitmap, width, height)
                : createImageFromBitmap(bitmap, width, height);
    }

    public Image(byte[] data, int width, int height, int type) throws IOException {
        picture = createRGBImage(data, width, height, type);
    }

    public Image(String name, boolean scales) throws IOException {
        picture = scales ? createImageWithScaling(name) : createImageWithoutScaling(name);
    }

    public int getWidth() {
        return picture == null ? 0 : picture.getWidth();
    }

    public int getHeight() {
        return picture == null ? 0 : picture.getHeight();
    }

    public static Image getNativeImage(javax.microedition.lcdui.Image image) {
        Image found = (Image) REGISTERED.get(image);
        if (found == null) {
            found = new Image();
            found.picture = image;
        }
        return found;
    }

    /** The MIDP image takes the other's pixels, as far as both reach. */
    protected static void setNativeImage(javax.microedition.lcdui.Image image, Image source) {
        int width = Math.min(image.getWidth(), source.getWidth());
        int height = Math.min(image.getHeight(), source.getHeight());
        if (width > 0) {
            int[] argb = new int[width * height];
            source.picture.getRGB(argb, 0, width, 0, 0, width, height);
            Images.setPixels(image, argb, 0, 0, width, height);
        }
        REGISTERED.put(image, source);
    }

    public static javax.microedition.lcdui.Image createImageFromBitmap(byte[] data, int width, int height) {
        return createFromArgb(InkBitmaps.unpack(data, 0, width, height, 1), width, height);
    }

    public static javax.microedition.lcdui.Image createTransparentImageFromBitmap(byte[] data, int width, int height) {
        return createFromArgb(InkBitmaps.unpack(data, 0, width, height, 2), width, height);
    }

    public static javax.microedition.lcdui.Image createRGBImage(byte[] data, int width, int height, int type)
            throws IOException {
        if (type != COLOR_BMP_8BIT) {
            throw new IOException("bitmap type " + type);
        }
        if (width < 1 || height < 1 || (long) width * height > data.length) {
            throw new ArrayIndexOutOfBoundsException("the data does not hold " + width + "x" + height + " pixels");
        }
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            int rgb = data[i] & 0xFF;
            if (rgb != TRANSPARENT_332) {
                argb[i] = 0xFF000000 | (rgb >> 5) * 255 / 7 << 16 | (rgb >> 2 & 7) * 255 / 7 << 8 | (rgb & 3) * 85;
            }
        }
        return createFromArgb(argb, width, height);
    }

    public static javax.microedition.lcdui.Image createImageWithoutScaling(String name) throws IOException {
        return javax.microedition.lcdui.Image.createImage(name);
    }

    public static javax.microedition.lcdui.Image createImageWithScaling(String name) throws IOException {
        javax.microedition.lcdui.Image image = javax.microedition.lcdui.Image.createImage(name);
        int width = Math.min(image.getWidth(), Phone.width());
        width = Math.min(width, image.getWidth() * Phone.height() / image.getHeight());
        int height = image.getHeight() * width / image.getWidth();
        return Images.createScaled(image, Math.max(width, 1), Math.max(height, 1));
    }

    /** Swaps left and right. That is a guess from the name: the manual says "at its horizontal axis". */
    public static void mirrorImageHorizontally(javax.microedition.lcdui.Image image) {
        transformInPlace(image, Sprite.TRANS_MIRROR);
    }

    public static void mirrorImageVertically(javax.microedition.lcdui.Image image) {
        transformInPlace(image, Sprite.TRANS_MIRROR_ROT180);
    }

    private static javax.microedition.lcdui.Image createFromArgb(int[] argb, int width, int height) {
        return javax.microedition.lcdui.Image.createRGBImage(argb, width, height, true);
    }

    private static void transformInPlace(javax.microedition.lcdui.Image image, int transform) {
        int width = image.getWidth();
        int height = image.getHeight();
        javax.microedition.lcdui.Image turned =
                javax.microedition.lcdui.Image.createImage(image, 0, 0, width, height, transform);
        Images.setPixels(image, Images.getPixels(turned), 0, 0, width, height);
    }
}
