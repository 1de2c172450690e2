package graphicstest;

import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.LayerManager;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.lcdui.game.TiledLayer;

final class LayerChecks extends Pictures {
    private final Image fourCells = image("aab /ccdd");
    private final Sprite sprite = new Sprite(fourCells, 2, 1);
    private final TiledLayer tiles = new TiledLayer(3, 2, fourCells, 2, 1);
    private final LayerManager manager = new LayerManager();

    void check() {
        checkTransforms();
        checkFrames();
        checkTiles();
        checkCollisions();
        checkManager();
        refuses(IllegalArgumentException.class, 0, 5);
        refuses(IndexOutOfBoundsException.class, 6, 12);
        refuses(ArrayIndexOutOfBoundsException.class, 13, 13);
    }

    void attempt(int call) {
        switch (call) {
        case 0: sprite.setImage(fourCells, 3, 1); break;
        case 1: sprite.setTransform(8); break;
        case 2: sprite.setFrameSequence(new int[0]); break;
        case 3: sprite.defineCollisionRectangle(0, 0, -1, 1); break;
        case 4: tiles.fillCells(0, 0, -1, 1, 0); break;
        case 5: manager.setViewWindow(0, 0, -1, 1); break;
        case 6: sprite.setFrame(4); break;
        case 7: tiles.setCell(3, 0, 1); break;
        case 8: tiles.setCell(0, 0, 5); break;
        case 9: tiles.fillCells(1, 0, 3, 1, 1); break;
        case 10: tiles.getAnimatedTile(-2); break;
        case 11: manager.insert(sprite, 2); break;
        case 12: manager.getLayerAt(2); break;
        default: sprite.setFrameSequence(new int[] {4});
        }
    }

    /** The reference pixel, c, stays put; the collision rectangle stays on d and e. */
    private void checkTransforms() {
        Sprite turning = new Sprite(image("abc/def"));
        turning.defineReferencePixel(2, 0);
        turning.defineCollisionRectangle(0, 1, 2, 1);
        turning.setRefPixelPosition(3, 2);
        Image dot = image("#");
        for (int i = 0; i < GraphicsChecks.TRANSFORMS.length; i++) {
            turning.setTransform(GraphicsChecks.TRANSFORMS[i]);
            Sprite copy = new Sprite(turning);
            start(6, 5);
            copy.paint(g);
            equal("3 2", copy.getRefPixelX() + " " + copy.getRefPixelY());
            equal(colorOf('c'), pixel(target, 3, 2));
            shows(Image.createImage(target, copy.getX(), copy.getY(), copy.getWidth(), copy.getHeight(), 0),
                    GraphicsChecks.TRANSFORMED[i]);
            for (int at = 0; at < 30; at++) {
                int color = pixel(target, at % 6, at / 6);
                boolean solid = color == colorOf('d') || color == colorOf('e');
                holds(copy.collidesWith(dot, at % 6, at / 6, false) == solid);
                holds(copy.collidesWith(dot, at % 6, at / 6, true) == solid);
            }
        }
    }

    private void checkFrames() {
        sprite.setFrameSequence(new int[] {3, 0, 2});
        sprite.prevFrame();
        sprite.setImage(image("eeffgghhii"), 2, 1);
        equal("2 3 5", sprite.getFrame() + " " + sprite.getFrameSequenceLength() + " " + sprite.getRawFrameCount());
        start(2, 1);
        sprite.paint(g);
        shows("gg");
        sprite.setImage(fourCells, 2, 1);
        equal("0 4", sprite.getFrame() + " " + sprite.getFrameSequenceLength());
    }

    private void checkTiles() {
        int water = tiles.createAnimatedTile(1);
        equal(-1, water);
        tiles.fillCells(1, 0, 2, 2, water);
        tiles.setCell(0, 1, 2);
        tiles.setAnimatedTile(water, 4);
        tiles.setPosition(-1, 1);
        start(6, 3);
        tiles.paint(g);
        shows("....../.dddd./.dddd.");
        tiles.setPosition(0, 0);
        start(6, 2);
        g.setClip(0, 0, 3, 2);
        tiles.paint(g);
        shows("..d.../b.d...");

        TiledLayer shrinking = new TiledLayer(1, 1, fourCells, 2, 1);
        shrinking.setCell(0, 0, 4);
        shrinking.setStaticTileSet(fourCells, 1, 1);
        equal("4 1", shrinking.getCell(0, 0) + " " + shrinking.getWidth());
        shrinking.setStaticTileSet(fourCells, 4, 1);
        equal(0, shrinking.getCell(0, 0));
    }

    private void checkCollisions() {
        Sprite dot = new Sprite(image("#"));
        Sprite corner = new Sprite(image("# /##"));
        corner.setTransform(Sprite.TRANS_ROT90);
        corner.setPosition(1, 0);
        StringBuffer[] maps = {new StringBuffer(), new StringBuffer(), new StringBuffer(), new StringBuffer()};
        for (int at = 0; at < 16; at++) {
            dot.setPosition(at % 8 - 1, at / 8);
            maps[0].append(dot.collidesWith(tiles, false) ? 'x' : '-');
            maps[1].append(dot.collidesWith(tiles, true) ? 'x' : '-');
            maps[2].append(dot.collidesWith(corner, false) ? 'x' : '-');
            maps[3].append(dot.collidesWith(corner, true) ? 'x' : '-');
        }
        equal("---xxxx-" + "-xxxxxx-", maps[0].toString());
        equal("---xxxx-" + "-x-xxxx-", maps[1].toString());
        equal("--xx----" + "--xx----", maps[2].toString());
        equal("--xx----" + "--x-----", maps[3].toString());
        dot.setPosition(1, 0);
        corner.setVisible(false);
        holds(!dot.collidesWith(corner, false) && !corner.collidesWith(dot, false));
    }

    private void checkManager() {
        sprite.setPosition(2, 1);
        manager.append(sprite);
        manager.append(tiles);
        manager.append(sprite);
        holds(manager.getSize() == 2 && manager.getLayerAt(1) == sprite);
        manager.insert(sprite, 0);
        manager.setViewWindow(1, 1, 4, 1);
        start(7, 2);
        g.translate(1, 0);
        manager.paint(g, 1, 0);
        shows("...aad./.......");
        equal("1 -1 7", g.getTranslateX() + " " + g.getClipX() + " " + g.getClipWidth());
    }
}
