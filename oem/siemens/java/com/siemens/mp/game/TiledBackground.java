package com.siemens.mp.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import softkey.graphics.InkBitmaps;

public class TiledBackground extends GraphicObject {
    private static final int SIDE = 8;
    private static final int WHITE_TILE = 1;
    private static final int BLACK_TILE = 2;
    private static final int FIRST_OWN_TILE = 3;

    private final Image tiles;
    private final byte[] map;
    private final int columns;
    private final int rows;
    private int mapX;
    private int mapY;

    public TiledBackground(Image tilePixels, Image tileMask, byte[] map, int widthInTiles, int heightInTiles) {
        if (tilePixels.getWidth() != SIDE) {
            throw new IllegalArgumentException("tiles must be " + SIDE + " pixels wide");
        }
        if (widthInTiles < 1 || heightInTiles < 1 || (long) widthInTiles * heightInTiles > map.length) {
            throw new IllegalArgumentException("the map lacks " + widthInTiles + "x" + heightInTiles + " tiles");
        }
        tiles = InkBitmaps.masked(tilePixels, tileMask);
        columns = widthInTiles;
        rows = heightInTiles;
        this.map = new byte[columns * rows];
        int tileLimit = FIRST_OWN_TILE + tiles.getHeight() / SIDE;
        for (int i = 0; i < this.map.length; i++) {
            this.map[i] = map[i];
            if ((map[i] & 0xFF) >= tileLimit) {
                throw new IllegalArgumentException("there is no tile " + (map[i] & 0xFF));
            }
        }
    }

    public TiledBackground(ExtendedImage tilePixels, ExtendedImage tileMask, byte[] map, int widthInTiles,
            int heightInTiles) {
        this(tilePixels.getImage(), tileMask == null ? null : tileMask.getImage(), map, widthInTiles, heightInTiles);
    }

    public TiledBackground(byte[] tilePixels, byte[] tileMask, byte[] map, int widthInTiles, int heightInTiles) {
        this(InkBitmaps.createImage(tilePixels, 0, SIDE, tilePixels.length, 1),
                InkBitmaps.createImage(tileMask, 0, SIDE, tilePixels.length, 1), map, widthInTiles, heightInTiles);
    }

    public void setPositionInMap(int x, int y) {
        mapX = x;
        mapY = y;
    }

    /** The map repeats over the whole target. */
    void draw(Graphics g) {
        int right = g.getClipX() + g.getClipWidth();
        int bottom = g.getClipY() + g.getClipHeight();
        for (int y = g.getClipY() - wrap(g.getClipY() + mapY, SIDE); y < bottom; y += SIDE) {
            int rowStart = wrap(y + mapY, rows * SIDE) / SIDE * columns;
            for (int x = g.getClipX() - wrap(g.getClipX() + mapX, SIDE); x < right; x += SIDE) {
                drawTile(g, map[rowStart + wrap(x + mapX, columns * SIDE) / SIDE] & 0xFF, x, y);
            }
        }
    }

    private void drawTile(Graphics g, int tile, int x, int y) {
        if (tile >= FIRST_OWN_TILE) {
            g.drawRegion(tiles, 0, (tile - FIRST_OWN_TILE) * SIDE, SIDE, SIDE, 0, x, y, 0);
        } else if (tile == WHITE_TILE || tile == BLACK_TILE) {
            g.setColor(tile == WHITE_TILE ? 0xFFFFFF : 0);
            g.fillRect(x, y, SIDE, SIDE);
        }
    }

    private static int wrap(int value, int period) {
        return (value % period + period) % period;
    }
}
