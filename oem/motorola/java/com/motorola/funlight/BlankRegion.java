package com.motorola.funlight;

/** Stands for a light that the handset lacks. */
final class BlankRegion implements Region {
    public int getID() {
        return FunLight.BLANK;
    }

    public int getColor() {
        return FunLight.OFF;
    }

    public int setColor(int color) {
        return FunLight.QUEUED;
    }

    public int setColor(byte red, byte green, byte blue) {
        return FunLight.QUEUED;
    }

    public int getControl() {
        return FunLight.QUEUED;
    }

    public void releaseControl() {
    }

    public String toString() {
        return "Blank";
    }
}
