package drawing;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.LayerManager;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.lcdui.game.TiledLayer;

/** A sprite walks down a map, and the view follows. The frame turns red when the sprite touches a wall. */
final class LayersPage extends Page {
    private static final int TILE = 16;
    private static final int GRASS = 1;
    private static final int WALL = 2;
    private static final int WATER = 3;

    private final Image tiles = createTiles();
    private final TiledLayer ground = new TiledLayer(16, 40, tiles, TILE, TILE);
    private final TiledLayer walls = new TiledLayer(16, 40, tiles, TILE, TILE);
    private final Sprite walker = new Sprite(createFlag());
    private final LayerManager layers = new LayerManager();

    LayersPage() {
        ground.fillCells(0, 0, 16, 40, GRASS);
        ground.fillCells(10, 0, 3, 40, ground.createAnimatedTile(WATER));
        for (int row = 4; row < 40; row += 5) {
            walls.fillCells(row % 3 * 2 + 1, row, 5, 1, WALL);
        }
        walker.defineReferencePixel(12, 18);
        walker.setRefPixelPosition(100, 150);
        walker.setTransform(Sprite.TRANS_ROT90);
        layers.append(walker);
        layers.append(walls);
        layers.append(ground);
    }

    void move(int steps) {
        walker.move(0, Math.max(150, Math.min(walker.getRefPixelY() + steps * 11, 490)) - walker.getRefPixelY());
    }

    void paint(Graphics g) {
        g.setColor(walker.collidesWith(walls, true) ? RED : INK);
        g.fillRect(6, 6, 228, 294);
        layers.setViewWindow(5, walker.getRefPixelY() - 143, 220, 286);
        layers.paint(g, 10, 10);
    }

    private static Image createTiles() {
        Image image = Image.createImage(3 * TILE, TILE);
        Graphics g = image.getGraphics();
        int[] colors = {0xBFE0A8, GOLD, BLUE};
        for (int i = 0; i < colors.length; i++) {
            g.setColor(colors[i]);
            g.fillRect(i * TILE, 0, TILE, TILE);
        }
        g.setColor(GREEN);
        g.drawLine(4, 9, 6, 5);
        g.setColor(INK);
        g.drawRect(TILE, 0, TILE - 1, TILE - 1);
        g.setColor(0xFFFFFF);
        g.drawArc(2 * TILE + 3, 2, 9, 7, 180, 180);
        return image;
    }
}
