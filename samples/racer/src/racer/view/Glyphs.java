package racer.view;

import java.io.IOException;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;

/** Large characters, cut from a picture that has them in a row. */
final class Glyphs {
    final int height;
    final int advance;

    private final Image picture;
    private final String characters;
    private final int cell;

    Glyphs(String resource, String characters) throws IOException {
        this.characters = characters;
        picture = Image.createImage(resource);
        height = picture.getHeight();
        cell = picture.getWidth() / characters.length();
        advance = cell * 4 / 5;
    }

    /** `y` is the top, and `alignment` one of LEFT, HCENTER and RIGHT. */
    void draw(Graphics g, String text, int x, int y, int alignment) {
        int width = (text.length() - 1) * advance + cell;
        int left = alignment == Graphics.LEFT ? x : alignment == Graphics.RIGHT ? x - width : x - width / 2;
        for (int i = 0; i < text.length(); i++) {
            g.drawRegion(picture, characters.indexOf(text.charAt(i)) * cell, 0, cell, height, Sprite.TRANS_NONE,
                    left + i * advance, y, Graphics.LEFT | Graphics.TOP);
        }
    }
}
