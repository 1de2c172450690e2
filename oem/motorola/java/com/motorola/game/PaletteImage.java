package com.motorola.game;

import java.io.IOException;
import javax.microedition.lcdui.Image;
import softkey.graphics.Images;

public class PaletteImage {
    private static final int PALETTE_AT = 3;

    /** As Images.decodeIndexed gives it. */
    private final int[] decoded;
    private final int[] palette;
    private int transparentIndex = -1;

    public PaletteImage(String name) throws IOException {
        this(Images.readResource(name));
    }

    public PaletteImage(byte[] data, int offset, int length) throws IOException {
        try {
            decoded = Images.decodeIndexed(data, offset, length);
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage());
        }
        palette = new int[decoded[2]];
        for (int i = 0; i < palette.length; i++) {
            palette[i] = decoded[PALETTE_AT + i] & 0xFFFFFF;
        }
    }

    private PaletteImage(byte[] data) throws IOException {
        this(data, 0, data.length);
    }

    public Image getImage() {
        int[] argb = new int[decoded[0] * decoded[1]];
        for (int i = 0; i < argb.length; i++) {
            int index = decoded[PALETTE_AT + palette.length + i];
            if (index != transparentIndex) {
                argb[i] = 0xFF000000 | (index < palette.length ? palette[index] : 0);
            }
        }
        return Image.createRGBImage(argb, decoded[0], decoded[1], true);
    }

    public int getTransparentIndex() {
        return transparentIndex;
    }

    public void setTransparentIndex(int index) {
        if (index < -1 || index >= palette.length) {
            throw new IndexOutOfBoundsException("palette entry " + index);
        }
        transparentIndex = index;
    }

    public int getPaletteSize() {
        return palette.length;
    }

    public int getPaletteEntry(int index) {
        return palette[index];
    }

    public void setPaletteEntry(int index, int color) {
        palette[index] = color & 0xFFFFFF;
    }

    public int[] getPalette() {
        int[] copy = new int[palette.length];
        System.arraycopy(palette, 0, copy, 0, copy.length);
        return copy;
    }

    public void setPalette(int[] colors) {
        System.arraycopy(colors, 0, palette, 0, palette.length);
        for (int i = 0; i < palette.length; i++) {
            palette[i] &= 0xFFFFFF;
        }
    }
}
