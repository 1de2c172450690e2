package com.nokia.mid.ui;

/** The phone's own clipboard. The PC's is out of a game's reach. */
public abstract class Clipboard {
    private static String contents = "";

    private Clipboard() {
    }

    public static void copyToClipboard(String text) {
        contents = text == null ? "" : text;
    }

    public static String copyFromClipboard() {
        return contents;
    }
}
