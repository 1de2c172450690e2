package com.motorola.funlight;

/** Behaves as the API says for a handset that has no coloured lights. */
public class FunLight {
    public static final int SUCCESS = 0;
    public static final int QUEUED = 1;
    public static final int IGNORED = 2;

    public static final int BLANK = 0;

    public static final int OFF = 0x000000;
    public static final int ON = 0xFFFFFF;
    public static final int BLACK = 0x000000;
    public static final int BLUE = 0x0000FF;
    public static final int CYAN = 0x00FFFF;
    public static final int GREEN = 0x00FF00;
    public static final int MAGENTA = 0xFF00FF;
    public static final int RED = 0xFF0000;
    public static final int WHITE = 0xFFFFFF;
    public static final int YELLOW = 0xFFFF00;

    private static final Region blankRegion = new BlankRegion();

    private FunLight() {
    }

    public static int getControl() {
        return QUEUED;
    }

    public static void releaseControl() {
    }

    public static Region getRegion(int id) {
        return blankRegion;
    }

    public static Region[] getRegions() {
        return null;
    }

    public static int[] getRegionsIDs() {
        return null;
    }

    public static int setColor(int color) {
        return QUEUED;
    }

    public static int setColor(byte red, byte green, byte blue) {
        return QUEUED;
    }
}
