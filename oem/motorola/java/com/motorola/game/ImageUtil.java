package com.motorola.game;

import javax.microedition.lcdui.Image;
import softkey.graphics.Images;

public class ImageUtil {
    public static final int SCALE_REPLICATE = 0;
    public static final int SCALE_AREA = 1;
    public static final int SCALE_SMOOTH = 2;

    private ImageUtil() {
    }

    public static void getPixels(Image source, int[] rgbData) {
        getPixels(source, 0, 0, source.getWidth(), source.getHeight(), rgbData);
    }

    public static void getPixels(Image source, int x, int y, int width, int height, int[] rgbData) {
        source.getRGB(rgbData, 0, width, x, y, width, height);
        for (int i = 0; width > 0 && i < width * height; i++) {
            rgbData[i] &= 0xFFFFFF;
        }
    }

    public static void setPixels(Image target, int[] rgbData) {
        setPixels(target, 0, 0, target.getWidth(), target.getHeight(), rgbData);
    }

    public static void setPixels(Image target, int x, int y, int width, int height, int[] rgbData) {
        if (!target.isMutable()) {
            throw new IllegalArgumentException("the image is immutable");
        }
        target.getGraphics().drawRGB(rgbData, 0, width, x, y, width, height, false);
    }

    /** Every method replicates pixels, which the API allows. */
    public static Image getScaleImage(Image source, int width, int height, int method) {
        if (method < SCALE_REPLICATE || method > SCALE_SMOOTH) {
            throw new IllegalArgumentException("scaling method " + method);
        }
        return Images.createScaled(source, width, height);
    }
}
