package com.siemens.mp.lcdui;

import com.siemens.mp.io.File;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import softkey.graphics.Images;
import softkey.lcdui.Phone;
import softkey.vm.Machine;

/** A file name is looked up in the JAR, and then among the files of com.siemens.mp.io.File. */
public class Image extends com.siemens.mp.ui.Image {
    private Image() {
    }

    public static javax.microedition.lcdui.Image createImageFromFile(String name, boolean scaleToFullScreen)
            throws IOException {
        return scaleToFullScreen ? createImageFromFile(name, Phone.width(), Phone.height())
                : load(name);
    }

    public static javax.microedition.lcdui.Image createImageFromFile(String name, int width, int height)
            throws IOException {
        javax.microedition.lcdui.Image image = load(name);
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

    public static void writeBmpToFile(javax.microedition.lcdui.Image image, String name) throws IOException {
        byte[] bmp = BmpWriter.encode(Images.getPixels(image), image.getWidth(), image.getHeight());
        File files = new File();
        int descriptor = files.open(name);
        try {
            File.truncate(descriptor, 0);
            if (files.write(descriptor, bmp, 0, bmp.length) != bmp.length) {
                throw new IOException("cannot write " + name);
            }
        } finally {
            files.close(descriptor);
        }
    }

    private static javax.microedition.lcdui.Image load(String name) throws IOException {
        boolean canBeFile = !name.startsWith("/") && Machine.readResource(name) == null;
        if (!canBeFile || File.exists(name) < 0) {
            return createImageWithoutScaling(name);
        }
        File files = new File();
        int descriptor = files.open(name);
        try {
            byte[] data = new byte[Math.max(files.length(descriptor), 0)];
            files.read(descriptor, data, 0, data.length);
            return javax.microedition.lcdui.Image.createImage(new ByteArrayInputStream(data));
        } finally {
            files.close(descriptor);
        }
    }
}
