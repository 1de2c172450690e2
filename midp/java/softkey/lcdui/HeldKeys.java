package softkey.lcdui;

/** Which keys are down, for parts of the phone that do not get key events. */
public final class HeldKeys {
    private static int held;

    private HeldKeys() {
    }

    public static void set(int key, boolean isDown) {
        held = isDown ? held | 1 << key : held & ~(1 << key);
    }

    public static boolean contains(int key) {
        return (held & 1 << key) != 0;
    }
}
