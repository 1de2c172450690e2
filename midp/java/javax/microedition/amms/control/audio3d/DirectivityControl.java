package javax.microedition.amms.control.audio3d;

public interface DirectivityControl extends OrientationControl {
    int[] getParameters();

    void setParameters(int minAngle, int maxAngle, int rearLevel);
}
