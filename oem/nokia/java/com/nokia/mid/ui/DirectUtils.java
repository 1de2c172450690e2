package com.nokia.mid.ui;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import softkey.graphics.Images;

public class DirectUtils {
    private DirectUtils() {
    }

    public static DirectGraphics getDirectGraphics(Graphics g) {
        return (DirectGraphics) g;
    }

    public static Image createImage(byte[] imageData, int imageOffset, int imageLength) {
        return Images.createMutableCopy(Image.createImage(imageData, imageOffset, imageLength));
    }

    public static Image createImage(int width, int height, int argbColor) {
        return Images.createBlank(width, height, argbColor);
    }
}
