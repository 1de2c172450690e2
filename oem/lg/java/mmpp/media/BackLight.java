package mmpp.media;

import softkey.media.Lights;

/** A backlight of one colour. */
public final class BackLight {
    private static final int WHITE = 0xFFFFFF;

    private BackLight() {
    }

    public static void on(int millis) {
        Lights.set("backlight", "on for milliseconds", millis);
    }

    public static void off() {
        Lights.set("backlight", "level", 0);
    }

    public static int numColors() {
        return 1;
    }

    public static void setColor(int rgb) {
        Lights.set("backlight", "colour", rgb);
    }

    public static int getColor() {
        return WHITE;
    }
}
