package javax.microedition.m3g;

public class World extends Group {
    public World() {
        super(null);
        create();
    }

    public native Camera getActiveCamera();

    public native Background getBackground();

    public native void setActiveCamera(Camera camera);

    public native void setBackground(Background background);

    private native void create();
}
