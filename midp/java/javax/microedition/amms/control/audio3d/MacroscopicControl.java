package javax.microedition.amms.control.audio3d;

public interface MacroscopicControl extends OrientationControl {
    int[] getSize();

    void setSize(int x, int y, int z);
}
