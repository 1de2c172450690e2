package javax.microedition.m3g;

public abstract class Node extends Transformable {
    public static final int NONE = 144;
    public static final int ORIGIN = 145;
    public static final int X_AXIS = 146;
    public static final int Y_AXIS = 147;
    public static final int Z_AXIS = 148;

    Node() {
    }

    public final native void align(Node reference);

    public native Node getAlignmentReference(int axis);

    public native int getAlignmentTarget(int axis);

    public native float getAlphaFactor();

    public native Node getParent();

    public native int getScope();

    public native boolean getTransformTo(Node target, Transform transform);

    public native boolean isPickingEnabled();

    public native boolean isRenderingEnabled();

    public native void setAlignment(Node zRef, int zTarget, Node yRef, int yTarget);

    public native void setAlphaFactor(float alphaFactor);

    public native void setPickingEnable(boolean enable);

    public native void setRenderingEnable(boolean enable);

    public native void setScope(int scope);
}
