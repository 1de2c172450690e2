package com.mascotcapsule.micro3d.v3;

public class Effect3D {
    public static final int NORMAL_SHADING = 0;
    public static final int TOON_SHADING = 1;

    private Light light;
    private int shading;
    private boolean blends = true;
    private Texture sphereMap;
    private int toonThreshold;
    private int toonHigh;
    private int toonLow;

    public Effect3D() {
    }

    public Effect3D(Light light, int shading, boolean isEnableTrans, Texture tex) {
        this.light = light;
        blends = isEnableTrans;
        setShadingType(shading);
        setSphereTexture(tex);
    }

    public final Light getLight() {
        return light;
    }

    public final void setLight(Light light) {
        this.light = light;
    }

    public final int getShadingType() {
        return shading;
    }

    public final void setShadingType(int shading) {
        Checks.require(shading == NORMAL_SHADING || shading == TOON_SHADING, "there is no such shading");
        this.shading = shading;
    }

    public final int getToonThreshold() {
        return toonThreshold;
    }

    public final int getToonHigh() {
        return toonHigh;
    }

    public final int getToonLow() {
        return toonLow;
    }

    public final void setToonParams(int threshold, int high, int low) {
        Checks.require((threshold | high | low) >>> 8 == 0, "a level must be from 0 to 255");
        toonThreshold = threshold;
        toonHigh = high;
        toonLow = low;
    }

    public final boolean isTransparency() {
        return blends;
    }

    public final void setTransparency(boolean isEnable) {
        blends = isEnable;
    }

    public final Texture getSphereTexture() {
        return sphereMap;
    }

    public final void setSphereTexture(Texture tex) {
        Checks.require(tex == null || !tex.isForModel, "the texture is not a sphere map");
        sphereMap = tex;
    }

    public final int getShading() {
        return shading;
    }

    public final void setShading(int shading) {
        setShadingType(shading);
    }

    public final int getThreshold() {
        return toonThreshold;
    }

    public final int getThresholdHigh() {
        return toonHigh;
    }

    public final int getThresholdLow() {
        return toonLow;
    }

    public final void setThreshold(int threshold, int high, int low) {
        setToonParams(threshold, high, low);
    }

    public final boolean isSemiTransparentEnabled() {
        return blends;
    }

    public final void setSemiTransparentEnabled(boolean isEnable) {
        blends = isEnable;
    }

    public final Texture getSphereMap() {
        return sphereMap;
    }

    public final void setSphereMap(Texture tex) {
        setSphereTexture(tex);
    }

    /** Adds its commands to a list, and returns where the next goes. */
    final int writeCommands(int[] list, int start) {
        int at = start;
        list[at++] = Graphics3D.COMMAND_ATTRIBUTE | (light != null ? Graphics3D.ENV_ATTR_LIGHTING : 0)
                | (sphereMap != null ? Graphics3D.ENV_ATTR_SPHERE_MAP : 0)
                | (shading == TOON_SHADING ? Graphics3D.ENV_ATTR_TOON_SHADING : 0)
                | (blends ? Graphics3D.ENV_ATTR_SEMI_TRANSPARENT : 0);
        list[at++] = Graphics3D.COMMAND_THRESHOLD;
        list[at++] = toonThreshold;
        list[at++] = toonHigh;
        list[at++] = toonLow;
        return light == null ? at : light.writeCommands(list, at);
    }
}
