package javax.microedition.m3g;

public abstract class IndexBuffer extends Object3D {
    IndexBuffer() {
    }

    public native int getIndexCount();

    public native void getIndices(int[] indices);
}
