package com.siemens.mp.game;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Image;
import softkey.graphics.Images;
import softkey.graphics.InkBitmaps;
import softkey.lcdui.Phone;
import softkey.lcdui.Toolkit;

public class ExtendedImage {
    /** Holds what was blitted, where it lies on the display. */
    private static Image staging;

    private final Image image;
    /** Two for an image with transparency, otherwise one. */
    private final int bits;

    public ExtendedImage(Image image) {
        this.image = image;
        int[] argb = Images.getPixels(image);
        int common = -1;
        for (int i = 0; i < argb.length; i++) {
            common &= argb[i];
        }
        bits = common >>> 24 == 0xFF ? 1 : 2;
    }

    public Image getImage() {
        return image;
    }

    public int getPixel(int x, int y) {
        int[] argb = new int[1];
        image.getRGB(argb, 0, 1, x, y, 1, 1);
        return InkBitmaps.inkOf(argb[0], bits);
    }

    public void setPixel(int x, int y, byte color) {
        if (x >= 0 && y >= 0 && x < image.getWidth() && y < image.getHeight()) {
            Images.setPixels(image, new int[] {InkBitmaps.colorOf(color, bits)}, x, y, 1, 1);
        }
    }

    public void getPixelBytes(byte[] pixels, int x, int y, int width, int height) {
        int[] argb = new int[width * height];
        image.getRGB(argb, 0, width, x, y, width, height);
        InkBitmaps.pack(argb, pixels, width, height, bits);
    }

    /** What overhangs the image is left out. */
    public void setPixels(byte[] pixels, int x, int y, int width, int height) {
        int[] argb = InkBitmaps.unpack(pixels, 0, width, height, bits);
        int left = Math.max(x, 0);
        int top = Math.max(y, 0);
        int columns = Math.min(x + width, image.getWidth()) - left;
        int rows = Math.min(y + height, image.getHeight()) - top;
        if (columns <= 0 || rows <= 0) {
            return;
        }
        for (int row = 0; row < rows; row++) {
            System.arraycopy(argb, (top - y + row) * width + left - x, argb, row * columns, columns);
        }
        Images.setPixels(image, argb, left, top, columns, rows);
    }

    public void clear(byte color) {
        int width = image.getWidth();
        int height = image.getHeight();
        Image plain = Images.createBlank(width, height, InkBitmaps.colorOf(color, bits));
        Images.setPixels(image, Images.getPixels(plain), 0, 0, width, height);
    }

    public void blitToScreen(int x, int y) {
        Canvas canvas = Toolkit.instance == null ? null : Toolkit.instance.shownCanvas();
        if (canvas == null) {
            return;
        }
        if (staging == null) {
            staging = Image.createImage(Phone.width(), Phone.height());
        }
        staging.getGraphics().drawImage(image, x, y, 0);
        Toolkit.instance.flush(canvas, staging, x, y, image.getWidth(), image.getHeight());
    }
}
