package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

public class TiledLayer extends Layer {
    Image tiles;
    private int tileWidth;
    private int tileHeight;
    private int tileCount;
    private final int columns;
    private final int rows;
    private int[] cells;
    /** The static tile behind animated tile -1, -2 and so on. */
    private int[] animated = new int[4];
    private int animatedCount;

    public TiledLayer(int columns, int rows, Image image, int tileWidth, int tileHeight) {
        if (columns < 1 || rows < 1) {
            throw new IllegalArgumentException("a layer cannot have " + columns + "x" + rows + " cells");
        }
        this.columns = columns;
        this.rows = rows;
        useTiles(image, tileWidth, tileHeight);
        if ((long) columns * rows > Integer.MAX_VALUE) {
            throw new OutOfMemoryError("a layer has too many cells");
        }
        cells = new int[columns * rows];
    }

    public void setStaticTileSet(Image image, int tileWidth, int tileHeight) {
        if (Sprite.countFrames(image, tileWidth, tileHeight) < tileCount) {
            cells = new int[cells.length];
            animatedCount = 0;
        }
        useTiles(image, tileWidth, tileHeight);
    }

    public int createAnimatedTile(int staticTileIndex) {
        checkTile(staticTileIndex, 0, tileCount);
        if (animatedCount == animated.length) {
            int[] larger = new int[animatedCount * 2];
            System.arraycopy(animated, 0, larger, 0, animatedCount);
            animated = larger;
        }
        animated[animatedCount++] = staticTileIndex;
        return -animatedCount;
    }

    public void setAnimatedTile(int animatedTileIndex, int staticTileIndex) {
        checkTile(animatedTileIndex, -animatedCount, -1);
        checkTile(staticTileIndex, 0, tileCount);
        animated[-animatedTileIndex - 1] = staticTileIndex;
    }

    public int getAnimatedTile(int animatedTileIndex) {
        checkTile(animatedTileIndex, -animatedCount, -1);
        return animated[-animatedTileIndex - 1];
    }

    public void setCell(int column, int row, int tileIndex) {
        checkTile(tileIndex, -animatedCount, tileCount);
        cells[indexOf(column, row)] = tileIndex;
    }

    public int getCell(int column, int row) {
        return cells[indexOf(column, row)];
    }

    public void fillCells(int column, int row, int numCols, int numRows, int tileIndex) {
        if (numCols < 0 || numRows < 0) {
            throw new IllegalArgumentException("the number of cells is negative");
        }
        int first = indexOf(column, row);
        if (numCols > columns - column || numRows > rows - row) {
            throw new IndexOutOfBoundsException("the region reaches outside the layer");
        }
        checkTile(tileIndex, -animatedCount, tileCount);
        for (int down = 0; down < numRows; down++) {
            for (int across = 0; across < numCols; across++) {
                cells[first + down * columns + across] = tileIndex;
            }
        }
    }

    public final int getCellWidth() {
        return tileWidth;
    }

    public final int getCellHeight() {
        return tileHeight;
    }

    public final int getColumns() {
        return columns;
    }

    public final int getRows() {
        return rows;
    }

    public final void paint(Graphics g) {
        if (g == null) {
            throw new NullPointerException();
        }
        if (visible) {
            paintTiles(g, tiles, tileWidth, tileHeight, cells, columns, animated, x, y);
        }
    }

    /** The static tile that a cell shows now, or 0. */
    final int shownTile(int column, int row) {
        int tile = cells[row * columns + column];
        return tile < 0 ? animated[-tile - 1] : tile;
    }

    private void useTiles(Image image, int newWidth, int newHeight) {
        tileCount = Sprite.countFrames(image, newWidth, newHeight);
        tiles = image;
        tileWidth = newWidth;
        tileHeight = newHeight;
        width = columns * newWidth;
        height = rows * newHeight;
    }

    private int indexOf(int column, int row) {
        if (column < 0 || column >= columns || row < 0 || row >= rows) {
            throw new IndexOutOfBoundsException("cell " + column + "," + row);
        }
        return row * columns + column;
    }

    private static void checkTile(int tile, int lowest, int highest) {
        if (tile < lowest || tile > highest) {
            throw new IndexOutOfBoundsException("tile " + tile);
        }
    }

    private static native void paintTiles(Graphics g, Image tiles, int tileWidth, int tileHeight, int[] cells,
            int columns, int[] animated, int x, int y);
}
