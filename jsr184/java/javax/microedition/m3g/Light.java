package javax.microedition.m3g;

public class Light extends Node {
    public static final int AMBIENT = 128;
    public static final int DIRECTIONAL = 129;
    public static final int OMNI = 130;
    public static final int SPOT = 131;

    public Light() {
        create();
    }

    public native int getColor();

    public native float getConstantAttenuation();

    public native float getIntensity();

    public native float getLinearAttenuation();

    public native int getMode();

    public native float getQuadraticAttenuation();

    public native float getSpotAngle();

    public native float getSpotExponent();

    public native void setAttenuation(float constant, float linear, float quadratic);

    public native void setColor(int rgb);

    public native void setIntensity(float intensity);

    public native void setMode(int mode);

    public native void setSpotAngle(float angle);

    public native void setSpotExponent(float exponent);

    private native void create();
}
