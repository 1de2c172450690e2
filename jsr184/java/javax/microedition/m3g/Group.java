package javax.microedition.m3g;

public class Group extends Node {
    public Group() {
        create();
    }

    /** For World, which makes its own native object. */
    Group(World subclass) {
    }

    public native void addChild(Node child);

    public native Node getChild(int index);

    public native int getChildCount();

    public native boolean pick(int scope, float ox, float oy, float oz, float dx, float dy, float dz,
            RayIntersection ri);

    public native boolean pick(int scope, float x, float y, Camera camera, RayIntersection ri);

    public native void removeChild(Node child);

    private native void create();
}
