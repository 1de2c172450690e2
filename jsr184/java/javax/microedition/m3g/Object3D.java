package javax.microedition.m3g;

public abstract class Object3D {
    private int nativeHandle;

    Object3D() {
    }

    public native void addAnimationTrack(AnimationTrack animationTrack);

    public final native int animate(int time);

    public final native Object3D duplicate();

    public native Object3D find(int userID);

    public native AnimationTrack getAnimationTrack(int index);

    public native int getAnimationTrackCount();

    public int getReferences(Object3D[] references) {
        if (references == null) {
            return listReferences(null);
        }
        // The caller's array may be of a subclass, so the VM has to check each element that goes into it.
        Object3D[] found = new Object3D[references.length];
        int count = listReferences(found);
        System.arraycopy(found, 0, references, 0, count);
        return count;
    }

    public native int getUserID();

    public native Object getUserObject();

    public native void removeAnimationTrack(AnimationTrack animationTrack);

    public native void setUserID(int userID);

    public native void setUserObject(Object userObject);

    private native int listReferences(Object3D[] references);
}
