package javax.microedition.lcdui;

import java.io.IOException;
import java.io.InputStream;
import softkey.graphics.Images;
import softkey.io.Streams;

public class Image {
    private int nativeHandle;

    Image() {
    }

    /** A white, mutable image that stands for the display. */
    static native Image createScreen(int width, int height);

    public static Image createImage(int width, int height) {
        return Images.createBlank(width, height, 0xFFFFFFFF);
    }

    public static Image createImage(Image source) {
        return createImage(source, 0, 0, source.getWidth(), source.getHeight(), 0);
    }

    public static Image createImage(String name) throws IOException {
        return decode(Images.readResource(name), name);
    }

    public static Image createImage(InputStream stream) throws IOException {
        return decode(Streams.readAll(stream), "image stream");
    }

    public static native Image createImage(byte[] imageData, int imageOffset, int imageLength);

    public static native Image createImage(Image image, int x, int y, int width, int height, int transform);

    public static native Image createRGBImage(int[] rgb, int width, int height, boolean processAlpha);

    public Graphics getGraphics() {
        if (!isMutable()) {
            throw new IllegalStateException("the image is immutable");
        }
        return new NokiaGraphics(this);
    }

    public native int getWidth();

    public native int getHeight();

    public native boolean isMutable();

    public native void getRGB(int[] rgbData, int offset, int scanlength, int x, int y, int width, int height);

    private static Image decode(byte[] data, String source) throws IOException {
        try {
            return createImage(data, 0, data.length);
        } catch (IllegalArgumentException e) {
            throw new IOException(source + ": " + e.getMessage());
        }
    }
}
