package javax.microedition.m3g;

public class Appearance extends Object3D {
    public Appearance() {
        create();
    }

    public native CompositingMode getCompositingMode();

    public native Fog getFog();

    public native int getLayer();

    public native Material getMaterial();

    public native PolygonMode getPolygonMode();

    public native Texture2D getTexture(int index);

    public native void setCompositingMode(CompositingMode compositingMode);

    public native void setFog(Fog fog);

    public native void setLayer(int layer);

    public native void setMaterial(Material material);

    public native void setPolygonMode(PolygonMode polygonMode);

    public native void setTexture(int index, Texture2D texture);

    private native void create();
}
