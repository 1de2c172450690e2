package graphicstest;

import com.motorola.game.ImageUtil;
import com.motorola.game.PaletteImage;
import com.motorola.game.PlayField;
import com.motorola.game.Sprite;
import java.io.IOException;

final class MotorolaChecks extends Pictures {
    void check() throws IOException {
        start(2, 1);
        ImageUtil.setPixels(target, new int[] {'a', 'b'});
        shows(ImageUtil.getScaleImage(target, 4, 2, ImageUtil.SCALE_REPLICATE), "aabb/aabb");
        int[] rgb = new int[1];
        ImageUtil.getPixels(target, 1, 0, 1, 1, rgb);
        equal('b', rgb[0]);
        checkPalette();
        checkField();
        refuses(IOException.class, 0, 0);
    }

    void attempt(int call) throws IOException {
        new PaletteImage("/baseline.jpg").getImage();
    }

    private void checkPalette() throws IOException {
        PaletteImage picture = new PaletteImage("/indexed-interlaced.png");
        for (int i = 0; i < picture.getPaletteSize(); i++) {
            if (picture.getPaletteEntry(i) == 0xFF0000) {
                picture.setPaletteEntry(i, 'r');
            } else if (picture.getPaletteEntry(i) == 0x00FF00) {
                picture.setTransparentIndex(i);
            }
        }
        shows(javax.microedition.lcdui.Image.createImage(picture.getImage(), 7, 7, 2, 2, 0), "r /.#");
    }

    private void checkField() {
        PlayField field = new PlayField(3, 1, image("ttu "), 2, 1);
        field.fillCells(0, 0, 2, 1, 1);
        field.setCell(1, 0, 2);
        field.moveTiles(1, 0, 0, 0, 2, 1);
        field.setStaticTileImage(1, image("xvw"), 1, 0);
        Sprite above = new Sprite(image("a"));
        Sprite below = new Sprite(image("bb"));
        above.setPosition(2, 0);
        below.setPosition(4, 0);
        below.setDepth(-1);
        field.addSprite(above);
        field.addSprite(below);
        start(7, 1);
        field.draw(g, 1, 0);
        shows("...awub");
        holds(field.anyCollisions() && !field.collidesWithSprites(above));
        above.setPosition(5, 0);
        holds(field.collidesWithSprites(above) && field.collidesWithTiles(2, 0, 1, 1, above, false));
        holds(!field.collidesWithTiles(2, 0, 1, 1, above, true) && !field.collidesWithTiles(0, 0, 2, 1, above, false));
        field.removeAllSprites();
        holds(!field.anyCollisions());
    }
}
