package lab;

import javax.microedition.lcdui.Image;

/** A piece of a place's background. */
final class Tile {
    final Box bounds;
    final String file;
    boolean requested;
    boolean failed;
    Image image;

    Tile(Box bounds, String file) {
        this.bounds = bounds;
        this.file = file;
    }
}
