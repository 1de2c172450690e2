package javax.microedition.m3g;

public class Image2D extends Object3D {
    public static final int ALPHA = 96;
    public static final int LUMINANCE = 97;
    public static final int LUMINANCE_ALPHA = 98;
    public static final int RGB = 99;
    public static final int RGBA = 100;

    public Image2D(int format, int width, int height) {
        create(format, width, height);
    }

    public Image2D(int format, int width, int height, byte[] image) {
        create(format, width, height, image);
    }

    public Image2D(int format, int width, int height, byte[] image, byte[] palette) {
        create(format, width, height, image, palette);
    }

    public Image2D(int format, Object image) {
        create(format, image);
    }

    public native int getFormat();

    public native int getHeight();

    public native int getWidth();

    public native boolean isMutable();

    public native void set(int x, int y, int width, int height, byte[] image);

    private native void create(int format, int width, int height);

    private native void create(int format, int width, int height, byte[] image);

    private native void create(int format, int width, int height, byte[] image, byte[] palette);

    private native void create(int format, Object image);
}
