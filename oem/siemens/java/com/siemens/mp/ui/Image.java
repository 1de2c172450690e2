package com.siemens.mp.ui;

import java.io.IOException;
import javax.microedition.lcdui.game.Sprite;
import softkey.graphics.Images;
import softkey.graphics.InkBitmaps;
import softkey.lcdui.Phone;

/** Siemens's ways of making a MIDP image. Its constructors, which served Siemens's own library, are left out. */
public class Image {
    public static final int COLOR_BMP_8BIT = 5;

    private static final int TRANSPARENT_332 = 0xC0;

    protected Image() {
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
