package javax.microedition.m3g;

public class TriangleStripArray extends IndexBuffer {
    public TriangleStripArray(int firstIndex, int[] stripLengths) {
        create(firstIndex, stripLengths);
    }

    public TriangleStripArray(int[] indices, int[] stripLengths) {
        create(indices, stripLengths);
    }

    private native void create(int firstIndex, int[] stripLengths);

    private native void create(int[] indices, int[] stripLengths);
}
