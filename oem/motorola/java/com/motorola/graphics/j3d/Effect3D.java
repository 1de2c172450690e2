package com.motorola.graphics.j3d;

public class Effect3D {
    public static final int NORMAL_SHADING = 0;
    public static final int TOON_SHADING = 1;

    private final com.mascotcapsule.micro3d.v3.Effect3D engine = new com.mascotcapsule.micro3d.v3.Effect3D();
    private Light light;
    private Texture sphereMap;

    public Effect3D() {
    }

    public Effect3D(Light light, int shading, boolean semiTransparent, Texture sphereMap) {
        this.light = light;
        setShading(shading);
        setSemiTransparentEnabled(semiTransparent);
        setSphereMap(sphereMap);
    }

    public Light getLight() {
        return light;
    }

    public void setLight(Light light) {
        this.light = light;
    }

    public Texture getSphereMap() {
        return sphereMap;
    }

    public void setSphereMap(Texture sphereMap) {
        engine.setSphereMap(sphereMap == null ? null : sphereMap.engine);
        this.sphereMap = sphereMap;
    }

    public int getShading() {
        return engine.getShading();
    }

    public int getThreshold() {
        return engine.getThreshold();
    }

    public int getThresholdHigh() {
        return engine.getThresholdHigh();
    }

    public int getThresholdLow() {
        return engine.getThresholdLow();
    }

    public void setShading(int shading) {
        engine.setShading(shading);
    }

    public void setThreshold(int threshold, int high, int low) {
        engine.setThreshold(threshold, high, low);
    }

    public boolean isSemiTransparentEnabled() {
        return engine.isSemiTransparentEnabled();
    }

    public void setSemiTransparentEnabled(boolean enabled) {
        engine.setSemiTransparentEnabled(enabled);
    }

    final com.mascotcapsule.micro3d.v3.Effect3D toEngine() {
        engine.setLight(light == null ? null : light.toEngine());
        return engine;
    }
}
