package javax.microedition.m3g;

import java.util.Hashtable;

public class Graphics3D {
    public static final int ANTIALIAS = 2;
    public static final int DITHER = 4;
    public static final int TRUE_COLOR = 8;
    public static final int OVERWRITE = 16;

    private int nativeHandle;

    private Graphics3D() {
    }

    public native int addLight(Light light, Transform transform);

    public void bindTarget(Object target) {
        bind(target, true, 0);
    }

    public void bindTarget(Object target, boolean depthBuffer, int hints) {
        bind(target, depthBuffer, hints);
    }

    public void clear(Background background) {
        if (recordClear(background)) {
            finish();
        }
    }

    public native Camera getCamera(Transform transform);

    public native float getDepthRangeFar();

    public native float getDepthRangeNear();

    public native int getHints();

    public static final native Graphics3D getInstance();

    public native Light getLight(int index, Transform transform);

    public native int getLightCount();

    public static final Hashtable getProperties() {
        Hashtable properties = new Hashtable();
        properties.put("supportAntialiasing", Boolean.FALSE);
        properties.put("supportTrueColor", Boolean.FALSE);
        properties.put("supportDithering", Boolean.FALSE);
        properties.put("supportMipmapping", Boolean.TRUE);
        properties.put("supportPerspectiveCorrection", Boolean.TRUE);
        properties.put("supportLocalCameraLighting", Boolean.TRUE);
        String[] names = limitNames();
        for (int i = 0; i < names.length; i++) {
            properties.put(names[i], new Integer(limit(i)));
        }
        return properties;
    }

    public native Object getTarget();

    public native int getViewportHeight();

    public native int getViewportWidth();

    public native int getViewportX();

    public native int getViewportY();

    public native boolean isDepthBufferEnabled();

    public native void releaseTarget();

    public void render(Node node, Transform transform) {
        if (record(node, transform)) {
            finish();
        }
    }

    public void render(VertexBuffer vertices, IndexBuffer triangles, Appearance appearance, Transform transform) {
        render(vertices, triangles, appearance, transform, -1);
    }

    public void render(VertexBuffer vertices, IndexBuffer triangles, Appearance appearance, Transform transform,
            int scope) {
        if (record(vertices, triangles, appearance, transform, scope)) {
            finish();
        }
    }

    public void render(World world) {
        if (record(world)) {
            finish();
        }
    }

    public native void resetLights();

    public native void setCamera(Camera camera, Transform transform);

    public native void setDepthRange(float near, float far);

    public native void setLight(int index, Light light, Transform transform);

    public native void setViewport(int x, int y, int width, int height);

    private native void bind(Object target, boolean depthBuffer, int hints);

    // Each returns true if the drawing is so slow that some of it has to wait for finish.
    private native boolean recordClear(Background background);

    private native boolean record(World world);

    private native boolean record(Node node, Transform transform);

    private native boolean record(VertexBuffer vertices, IndexBuffer triangles, Appearance appearance,
            Transform transform, int scope);

    private native void finish();

    private static native String[] limitNames();

    private static native int limit(int index);
}
