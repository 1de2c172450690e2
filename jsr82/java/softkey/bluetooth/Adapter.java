package softkey.bluetooth;

import java.io.IOException;

/** This phone's own radio. */
public final class Adapter {
    private Adapter() {
    }

    public static native boolean isOn();

    public static native String property(String name);

    /** Checks an address and puts it in upper case. */
    public static native String normalAddress(String text);

    public static native String address();

    public static native String name();

    public static native int deviceClass();

    public static native int discoverable();

    public static native boolean setDiscoverable(int mode);

    /** The security of the link with a device, as one of ServiceRecord's constants. */
    public static native int security(String device);

    public static native boolean authenticate(String device) throws IOException;
}
