package javax.microedition.m3g;

public class VertexArray extends Object3D {
    public VertexArray(int numVertices, int numComponents, int componentSize) {
        create(numVertices, numComponents, componentSize);
    }

    public native void get(int firstVertex, int numVertices, byte[] values);

    public native void get(int firstVertex, int numVertices, short[] values);

    public native int getComponentCount();

    public native int getComponentType();

    public native int getVertexCount();

    public native void set(int firstVertex, int numVertices, byte[] values);

    public native void set(int firstVertex, int numVertices, short[] values);

    private native void create(int numVertices, int numComponents, int componentSize);
}
