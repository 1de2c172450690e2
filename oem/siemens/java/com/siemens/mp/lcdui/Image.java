package com.siemens.mp.lcdui;

import java.io.IOException;
import softkey.graphics.Images;
import softkey.lcdui.Phone;

/** File names are looked up in the JAR, since the phone has no Siemens file system. */
public class Image extends com.siemens.mp.ui.Image {
    private Image() {
    }

    public static javax.microedition.lcdui.Image createImageFromFile(String name, boolean scaleToFullScreen)
            throws IOException {
        return scaleToFullScreen ? createImageFromFile(name, Phone.width(), Phone.height())
                : createImageWithoutScaling(name);
    }

    public static javax.microedition.lcdui.Image createImageFromFile(String name, int width, int height)
            throws IOException {
        javax.microedition.lcdui.Image image = createImageWithoutScaling(name);
        return Images.createScaled(image, width > 0 ? width : image.getWidth(),
                height > 0 ? height : image.getHeight());
    }

    public static int getPixelColor(javax.microedition.lcdui.Image image, int x, int y) {
        int[] argb = new int[1];
        image.getRGB(argb, 0, 1, x, y, 1, 1);
        return argb[0];
    }

    public static void setPixelColor(javax.microedition.lcdui.Image image, int x, int y, int color) {
        Images.setPixels(image, new int[] {color}, x, y, 1, 1);
    }
}
