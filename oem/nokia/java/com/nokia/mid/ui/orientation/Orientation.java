package com.nokia.mid.ui.orientation;

import softkey.lcdui.Phone;
import softkey.vm.Machine;

/** The phone is never turned, so its screen's shape gives the one orientation, and listeners have nothing to hear. */
public class Orientation {
    public static final int ORIENTATION_PORTRAIT = 1;
    public static final int ORIENTATION_LANDSCAPE = 2;
    public static final int ORIENTATION_PORTRAIT_180 = 3;
    public static final int ORIENTATION_LANDSCAPE_180 = 4;

    private Orientation() {
    }

    public static void setAppOrientation(int orientation) {
        if (orientation != ORIENTATION_PORTRAIT && orientation != ORIENTATION_LANDSCAPE) {
            throw new IllegalArgumentException("orientation " + orientation);
        }
        if (orientation != getAppOrientation()) {
            Machine.log(Machine.INFO, "lcdui",
                    "the game asked to turn the screen; try --screen " + Phone.height() + "x" + Phone.width());
        }
    }

    public static int getAppOrientation() {
        return getDisplayOrientation();
    }

    public static int getDisplayOrientation() {
        return Phone.width() > Phone.height() ? ORIENTATION_LANDSCAPE : ORIENTATION_PORTRAIT;
    }

    public static void addOrientationListener(OrientationListener listener) {
        if (listener == null) {
            throw new NullPointerException("listener");
        }
    }

    public static void removeOrientationListener(OrientationListener listener) {
    }
}
