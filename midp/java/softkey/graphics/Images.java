package softkey.graphics;

import java.io.IOException;
import javax.microedition.lcdui.Image;
import softkey.vm.Machine;

/** What vendors' APIs do with images beyond what MIDP allows. */
public final class Images {
    private Images() {
    }

    /** A mutable image whose colour may be translucent. */
    public static native Image createBlank(int width, int height, int argb);

    public static native Image createMutableCopy(Image source);

    /** Overwrites an area, alpha included, even in an immutable image. */
    public static native void setPixels(Image image, int[] argb, int x, int y, int width, int height);

    /** The width, the height, the palette's size, the palette, and then an index for each pixel. */
    public static native int[] decodeIndexed(byte[] data, int offset, int length);

    public static int[] getPixels(Image image) {
        int[] argb = new int[image.getWidth() * image.getHeight()];
        image.getRGB(argb, 0, image.getWidth(), 0, 0, image.getWidth(), image.getHeight());
        return argb;
    }

    /** An immutable copy of another size, made by repeating or dropping pixels. */
    public static native Image createScaled(Image source, int width, int height);

    public static byte[] readResource(String name) throws IOException {
        if (name == null) {
            throw new NullPointerException("the image's name is null");
        }
        byte[] data = Machine.readResource(name);
        if (data == null) {
            throw new IOException("no such resource: " + name);
        }
        return data;
    }
}
