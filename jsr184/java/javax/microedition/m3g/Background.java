package javax.microedition.m3g;

public class Background extends Object3D {
    public static final int BORDER = 32;
    public static final int REPEAT = 33;

    public Background() {
        create();
    }

    public native int getColor();

    public native int getCropHeight();

    public native int getCropWidth();

    public native int getCropX();

    public native int getCropY();

    public native Image2D getImage();

    public native int getImageModeX();

    public native int getImageModeY();

    public native boolean isColorClearEnabled();

    public native boolean isDepthClearEnabled();

    public native void setColor(int argb);

    public native void setColorClearEnable(boolean enable);

    public native void setCrop(int cropX, int cropY, int width, int height);

    public native void setDepthClearEnable(boolean enable);

    public native void setImage(Image2D image);

    public native void setImageMode(int modeX, int modeY);

    private native void create();
}
