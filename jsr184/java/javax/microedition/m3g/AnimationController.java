package javax.microedition.m3g;

public class AnimationController extends Object3D {
    public AnimationController() {
        create();
    }

    public native int getActiveIntervalEnd();

    public native int getActiveIntervalStart();

    public native float getPosition(int worldTime);

    public native int getRefWorldTime();

    public native float getSpeed();

    public native float getWeight();

    public native void setActiveInterval(int start, int end);

    public native void setPosition(float sequenceTime, int worldTime);

    public native void setSpeed(float speed, int worldTime);

    public native void setWeight(float weight);

    private native void create();
}
