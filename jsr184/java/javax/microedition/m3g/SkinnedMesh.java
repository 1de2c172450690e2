package javax.microedition.m3g;

public class SkinnedMesh extends Mesh {
    public SkinnedMesh(VertexBuffer vertices, IndexBuffer submesh, Appearance appearance, Group skeleton) {
        create(vertices, new IndexBuffer[] {submesh}, new Appearance[] {appearance}, skeleton);
    }

    public SkinnedMesh(VertexBuffer vertices, IndexBuffer[] submeshes, Appearance[] appearances, Group skeleton) {
        create(vertices, submeshes, appearances, skeleton);
    }

    public native void addTransform(Node bone, int weight, int firstVertex, int numVertices);

    public native void getBoneTransform(Node bone, Transform transform);

    public native int getBoneVertices(Node bone, int[] indices, float[] weights);

    public native Group getSkeleton();

    private native void create(VertexBuffer vertices, IndexBuffer[] submeshes, Appearance[] appearances,
            Group skeleton);
}
