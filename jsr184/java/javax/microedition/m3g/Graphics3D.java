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

    public native void clear(Background background);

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

    public native void render(Node node, Transform transform);

    public void render(VertexBuffer vertices, IndexBuffer triangles, Appearance appearance, Transform transform) {
        renderSubmesh(vertices, triangles, appearance, transform, -1);
    }

    public void render(VertexBuffer vertices, IndexBuffer triangles, Appearance appearance, Transform transform,
            int scope) {
        renderSubmesh(vertices, triangles, appearance, transform, scope);
    }

    public native void render(World world);

    public native void resetLights();

    public native void setCamera(Camera camera, Transform transform);

    public native void setDepthRange(float near, float far);

    public native void setLight(int index, Light light, Transform transform);

    public native void setViewport(int x, int y, int width, int height);

    private native void bind(Object target, boolean depthBuffer, int hints);

    private native void renderSubmesh(VertexBuffer vertices, IndexBuffer triangles, Appearance appearance,
            Transform transform, int scope);

    private static native String[] limitNames();

    private static native int limit(int index);
}
