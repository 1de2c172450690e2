package javax.microedition.m3g;

public class Sprite3D extends Node {
    public Sprite3D(boolean scaled, Image2D image, Appearance appearance) {
        create(scaled, image, appearance);
    }

    public native Appearance getAppearance();

    public native int getCropHeight();

    public native int getCropWidth();

    public native int getCropX();

    public native int getCropY();

    public native Image2D getImage();

    public native boolean isScaled();

    public native void setAppearance(Appearance appearance);

    public native void setCrop(int cropX, int cropY, int width, int height);

    public native void setImage(Image2D image);

    private native void create(boolean scaled, Image2D image, Appearance appearance);
}
