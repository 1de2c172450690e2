package softkey.graphics;

import javax.microedition.lcdui.Image;

/**
 * Siemens's black and white bitmaps. With one bit a pixel, 0 is white and 1 black. With two, 0 is transparent, 1 white,
 * and 2 or 3 black. The leftmost pixel is in the highest bits, and each row starts a new byte.
 */
public final class InkBitmaps {
    private static final int BLACK = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;

    private InkBitmaps() {
    }

    public static int colorOf(int ink, int bits) {
        if (bits == 1) {
            return ink == 0 ? WHITE : BLACK;
        }
        return ink == 0 ? 0 : ink == 1 ? WHITE : BLACK;
    }

    public static int inkOf(int argb, int bits) {
        int dark = (argb >> 16 & 0xFF) + (argb >> 8 & 0xFF) + (argb & 0xFF) < 384 ? 1 : 0;
        if (bits == 1) {
            return dark;
        }
        return argb >>> 24 == 0 ? 0 : 1 + 2 * dark;
    }

    public static int[] unpack(byte[] data, int offset, int width, int height, int bits) {
        int rowBytes = rowBytes(data.length - offset, width, height, bits);
        int[] argb = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int packed = data[offset + y * rowBytes + x * bits / 8];
                argb[y * width + x] = colorOf(packed >> (8 - bits - x * bits % 8) & ((1 << bits) - 1), bits);
            }
        }
        return argb;
    }

    public static void pack(int[] argb, byte[] data, int width, int height, int bits) {
        int rowBytes = rowBytes(data.length, width, height, bits);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int at = y * rowBytes + x * bits / 8;
                int before = x * bits % 8 == 0 ? 0 : data[at];
                data[at] = (byte) (before | inkOf(argb[y * width + x], bits) << (8 - bits - x * bits % 8));
            }
        }
    }

    /** Null for null, so that a missing mask stays missing. */
    public static Image createImage(byte[] data, int offset, int width, int height, int bits) {
        if (data == null) {
            return null;
        }
        return Image.createRGBImage(unpack(data, offset, width, height, bits), width, height, true);
    }

    /** A copy of the picture that is transparent where the mask, if there is one, is white. */
    public static Image masked(Image picture, Image mask) {
        if (mask == null) {
            return Image.createImage(picture);
        }
        if (mask.getWidth() != picture.getWidth() || mask.getHeight() != picture.getHeight()) {
            throw new IllegalArgumentException("the mask and the picture differ in size");
        }
        int[] argb = Images.getPixels(picture);
        int[] stencil = Images.getPixels(mask);
        for (int i = 0; i < argb.length; i++) {
            if (inkOf(stencil[i], 1) == 0) {
                argb[i] = 0;
            }
        }
        return Image.createRGBImage(argb, picture.getWidth(), picture.getHeight(), true);
    }

    private static int rowBytes(int available, int width, int height, int bits) {
        long rowBytes = ((long) width * bits + 7) / 8;
        if (width < 1 || height < 1 || rowBytes * height > available) {
            throw new IllegalArgumentException(available + " bytes do not hold " + width + "x" + height + " pixels");
        }
        return (int) rowBytes;
    }
}
