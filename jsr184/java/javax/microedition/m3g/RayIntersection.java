package javax.microedition.m3g;

public class RayIntersection {
    private int nativeHandle;

    public RayIntersection() {
        create();
    }

    public native float getDistance();

    public native Node getIntersected();

    public native float getNormalX();

    public native float getNormalY();

    public native float getNormalZ();

    public native void getRay(float[] ray);

    public native int getSubmeshIndex();

    public native float getTextureS(int index);

    public native float getTextureT(int index);

    private native void create();
}
