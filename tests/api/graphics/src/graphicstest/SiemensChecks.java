package graphicstest;

import com.siemens.mp.color_game.LayerManager;
import com.siemens.mp.color_game.TiledLayer;
import com.siemens.mp.game.ExtendedImage;
import com.siemens.mp.game.GraphicObjectManager;
import com.siemens.mp.game.Sprite;
import com.siemens.mp.game.TiledBackground;
import com.siemens.mp.ui.Image;
import java.io.IOException;

final class SiemensChecks extends Pictures {
    void check() throws IOException {
        checkBitmaps();
        checkObjects();
        checkColorGame();
        refuses(IllegalArgumentException.class, 0, 1);
    }

    void attempt(int call) {
        if (call == 0) {
            Image.createImageFromBitmap(new byte[1], 8, 2);
        } else {
            new TiledBackground(new byte[8], null, new byte[] {4}, 1, 1).setVisible(true);
        }
    }

    private void checkBitmaps() throws IOException {
        byte[] bits = GraphicObjectManager.createTextureBits(8, 2, new byte[] {
            0, 0, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0,
        });
        equal("60 -8", bits[0] + " " + bits[1]);
        shows(Image.createImageFromBitmap(bits, 8, 2), "..####../#####...");
        target = Image.createTransparentImageFromBitmap(new byte[] {0x1B, 0x40}, 8, 1);
        shows(" .##.   ");
        ExtendedImage extended = new ExtendedImage(target);
        extended.setPixel(7, 0, (byte) 1);
        extended.getPixelBytes(bits, 0, 0, 8, 1);
        equal(0x1F41, bits[0] << 8 | bits[1]);
        Image.mirrorImageHorizontally(target);
        shows(".  .##. ");
        target = Image.createRGBImage(new byte[] {(byte) 0xC0, (byte) 0xFF, 0, 0x1C}, 4, 1, Image.COLOR_BMP_8BIT);
        shows(" .#?");
        equal(0xFF00FF00, com.siemens.mp.lcdui.Image.getPixelColor(target, 3, 0));
    }

    private void checkObjects() {
        TiledBackground background = new TiledBackground(new byte[] {0, 0x55, 0, 0, 0, 0, 0, 0}, null,
                new byte[] {3, 2, 0}, 3, 1);
        background.setPositionInMap(-2, 1);
        Sprite sprite = new Sprite(new byte[] {0, 0x20}, 0, 8, 1, new byte[] {0, 0x60}, 0, 2);
        sprite.setFrame(1);
        sprite.setPosition(10, 0);
        holds(sprite.isCollidingWithPos(17, 0) && !sprite.isCollidingWithPos(18, 0));
        GraphicObjectManager manager = new GraphicObjectManager();
        manager.addObject(sprite);
        manager.insertObject(background, 0);
        start(14, 1);
        g.drawImage(image("aaa"), 0, 0, 0);
        manager.paint(target, 0, 0);
        shows("aa.#.#.#.##.##");
    }

    private void checkColorGame() {
        com.siemens.mp.color_game.Sprite sprite = new com.siemens.mp.color_game.Sprite(image("ab"), 1, 1);
        sprite.nextFrame();
        sprite.move(2, 0);
        com.siemens.mp.color_game.Sprite twin = new com.siemens.mp.color_game.Sprite(sprite);
        holds(twin.collidesWith(sprite, true));
        twin.move(-2, 0);
        holds(!sprite.collidesWith(twin, false));
        TiledLayer tiles = new TiledLayer(3, 1, image("c"), 1, 1);
        tiles.fillCells(0, 0, 3, 1, 1);
        tiles.setPosition(1, 0);
        LayerManager manager = new LayerManager();
        manager.append(sprite);
        manager.append(tiles);
        start(5, 1);
        manager.paint(g, 0, 0);
        shows(".cbc.");
    }
}
