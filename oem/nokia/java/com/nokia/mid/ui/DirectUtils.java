package com.nokia.mid.ui;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import softkey.graphics.Images;
import softkey.nokia.Lcdui;

public class DirectUtils {
    public static final int STYLE_LIGHT = 64;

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

    /** A height of zero gives the medium size. The phone's fonts have no light weight. */
    public static Font getFont(int face, int style, int height) {
        if (height < 0) {
            throw new IllegalArgumentException("font height " + height);
        }
        return height == 0 ? Font.getFont(face, style & ~STYLE_LIGHT, Font.SIZE_MEDIUM)
                : Lcdui.INSTANCE.fontOfHeight(face, style & ~STYLE_LIGHT, height);
    }

    /** Only the text is taken. The rest is for programs that the maker has signed, so the result is false. */
    public static boolean setHeader(Displayable displayable, String headerText, Image headerImage, int headerTextColor,
            int headerBgColor, int headerDividerColor) {
        if (displayable != null && !(displayable instanceof Canvas) && !(displayable instanceof Form)) {
            throw new IllegalArgumentException("only a Canvas or a Form has a header");
        }
        displayable.setTitle(headerText);
        return false;
    }
}
