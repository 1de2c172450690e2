package javax.microedition.m2g;

/** Lets a test compile against a class that Softkey lacks. */
public class ScalableGraphics {
    public static native ScalableGraphics createInstance();
}
