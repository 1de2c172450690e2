package javax.microedition.m3g;

public class VertexBuffer extends Object3D {
    public VertexBuffer() {
        create();
    }

    public native VertexArray getColors();

    public native int getDefaultColor();

    public native VertexArray getNormals();

    public native VertexArray getPositions(float[] scaleBias);

    public native VertexArray getTexCoords(int index, float[] scaleBias);

    public native int getVertexCount();

    public native void setColors(VertexArray colors);

    public native void setDefaultColor(int argb);

    public native void setNormals(VertexArray normals);

    public native void setPositions(VertexArray positions, float scale, float[] bias);

    public native void setTexCoords(int index, VertexArray texCoords, float scale, float[] bias);

    private native void create();
}
