package javax.microedition.m3g;

public class MorphingMesh extends Mesh {
    public MorphingMesh(VertexBuffer base, VertexBuffer[] targets, IndexBuffer submesh, Appearance appearance) {
        create(base, targets, new IndexBuffer[] {submesh}, new Appearance[] {appearance});
    }

    public MorphingMesh(VertexBuffer base, VertexBuffer[] targets, IndexBuffer[] submeshes, Appearance[] appearances) {
        create(base, targets, submeshes, appearances);
    }

    public native VertexBuffer getMorphTarget(int index);

    public native int getMorphTargetCount();

    public native void getWeights(float[] weights);

    public native void setWeights(float[] weights);

    private native void create(VertexBuffer base, VertexBuffer[] targets, IndexBuffer[] submeshes,
            Appearance[] appearances);
}
