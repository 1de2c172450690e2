package javax.microedition.m3g;

public class Fog extends Object3D {
    public static final int EXPONENTIAL = 80;
    public static final int LINEAR = 81;

    public Fog() {
        create();
    }

    public native int getColor();

    public native float getDensity();

    public native float getFarDistance();

    public native int getMode();

    public native float getNearDistance();

    public native void setColor(int rgb);

    public native void setDensity(float density);

    public native void setLinear(float near, float far);

    public native void setMode(int mode);

    private native void create();
}
