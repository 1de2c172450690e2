package javax.microedition.m3g;

public class Mesh extends Node {
    public Mesh(VertexBuffer vertices, IndexBuffer submesh, Appearance appearance) {
        create(vertices, new IndexBuffer[] {submesh}, new Appearance[] {appearance});
    }

    public Mesh(VertexBuffer vertices, IndexBuffer[] submeshes, Appearance[] appearances) {
        create(vertices, submeshes, appearances);
    }

    /** For subclasses, which make their own native object. */
    Mesh() {
    }

    public native Appearance getAppearance(int index);

    public native IndexBuffer getIndexBuffer(int index);

    public native int getSubmeshCount();

    public native VertexBuffer getVertexBuffer();

    public native void setAppearance(int index, Appearance appearance);

    private native void create(VertexBuffer vertices, IndexBuffer[] submeshes, Appearance[] appearances);
}
