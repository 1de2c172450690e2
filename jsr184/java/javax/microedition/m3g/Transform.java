package javax.microedition.m3g;

public class Transform {
    private int nativeHandle;

    public Transform() {
        create();
    }

    public Transform(Transform transform) {
        create(transform);
    }

    public native void get(float[] matrix);

    public native void invert();

    public native void postMultiply(Transform transform);

    public native void postRotate(float angle, float ax, float ay, float az);

    public native void postRotateQuat(float qx, float qy, float qz, float qw);

    public native void postScale(float sx, float sy, float sz);

    public native void postTranslate(float tx, float ty, float tz);

    public native void set(Transform transform);

    public native void set(float[] matrix);

    public native void setIdentity();

    public native void transform(VertexArray in, float[] out, boolean asPoints);

    public native void transform(float[] vectors);

    public native void transpose();

    private native void create();

    private native void create(Transform transform);
}
