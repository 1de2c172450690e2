package com.motorola.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.TiledLayer;
import softkey.graphics.Images;
import softkey.graphics.LayerStack;

public class PlayField {
    private final TiledLayer grid;
    private Image tiles;
    /** The sprites and the grid. */
    private final LayerStack stack = new LayerStack() {
        protected void paintLayer(Object layer, Graphics g) {
            if (layer instanceof Sprite) {
                ((Sprite) layer).draw(g);
            } else {
                ((TiledLayer) layer).paint(g);
            }
        }
    };

    public PlayField(int columns, int rows, Image image, int tileWidth, int tileHeight) {
        tiles = Images.createMutableCopy(image);
        grid = new TiledLayer(columns, rows, tiles, tileWidth, tileHeight);
        stack.append(grid);
        stack.setViewWindow(0, 0, grid.getWidth(), grid.getHeight());
    }

    public PlayField(int columns, int rows, int cellWidth, int cellHeight) {
        this(columns, rows, Images.createBlank(cellWidth, cellHeight, 0), cellWidth, cellHeight);
    }

    public void setStaticTileSet(Image image, int tileWidth, int tileHeight) {
        Image copy = Images.createMutableCopy(image);
        grid.setStaticTileSet(copy, tileWidth, tileHeight);
        tiles = copy;
    }

    public void setStaticTileImage(int staticTile, Image image, int x, int y) {
        int width = grid.getCellWidth();
        int height = grid.getCellHeight();
        if (x < 0 || y < 0 || x > image.getWidth() - width || y > image.getHeight() - height) {
            throw new IndexOutOfBoundsException("the tile reaches outside the image");
        }
        if (staticTile < 1 || staticTile > tiles.getWidth() / width * (tiles.getHeight() / height)) {
            throw new IndexOutOfBoundsException("tile " + staticTile);
        }
        int[] argb = new int[width * height];
        image.getRGB(argb, 0, width, x, y, width, height);
        Images.setPixels(tiles, argb, tileX(staticTile), tileY(staticTile), width, height);
    }

    public int createAnimatedTile(int staticTile) {
        return grid.createAnimatedTile(staticTile);
    }

    public void setAnimatedTileImage(int animatedTile, int staticTile) {
        grid.setAnimatedTile(animatedTile, staticTile);
    }

    public int getAnimatedTileImage(int animatedTile) {
        return grid.getAnimatedTile(animatedTile);
    }

    public void setCell(int column, int row, int tile) {
        checkCells(column, row, 1, 1);
        grid.setCell(column, row, tile);
    }

    public int getCell(int column, int row) {
        checkCells(column, row, 1, 1);
        return grid.getCell(column, row);
    }

    public void fillCells(int column, int row, int width, int height, int tile) {
        checkCells(column, row, width, height);
        grid.fillCells(column, row, width, height, tile);
    }

    public void moveTiles(int toColumn, int toRow, int fromColumn, int fromRow, int width, int height) {
        checkCells(toColumn, toRow, width, height);
        checkCells(fromColumn, fromRow, width, height);
        int[] moved = new int[width * height];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = grid.getCell(fromColumn + i % width, fromRow + i / width);
            grid.setCell(fromColumn + i % width, fromRow + i / width, 0);
        }
        for (int i = 0; i < moved.length; i++) {
            grid.setCell(toColumn + i % width, toRow + i / width, moved[i]);
        }
    }

    public int getCellWidth() {
        return grid.getCellWidth();
    }

    public int getCellHeight() {
        return grid.getCellHeight();
    }

    public int getGridWidth() {
        return grid.getColumns();
    }

    public int getGridHeight() {
        return grid.getRows();
    }

    public void addSprite(Sprite sprite) {
        if (stack.indexOf(sprite) < 0) {
            stack.insert(sprite, 0);
        }
    }

    public void removeSprite(Sprite sprite) {
        if (stack.indexOf(sprite) < 0) {
            throw new RuntimeException("the sprite is not on this field");
        }
        stack.remove(sprite);
    }

    public void removeAllSprites() {
        while (stack.size() > 0) {
            stack.remove(stack.get(stack.size() - 1));
        }
        stack.append(grid);
    }

    public boolean anyCollisions() {
        for (int i = 0; i < stack.size(); i++) {
            Object layer = stack.get(i);
            if (layer != grid && (collidesWithAnyTile((Sprite) layer) || collidesWithSprites((Sprite) layer))) {
                return true;
            }
        }
        return false;
    }

    public boolean collidesWithSprites(Sprite sprite) {
        int own = stack.indexOf(sprite);
        for (int i = 0; i < stack.size(); i++) {
            if (i != own && stack.get(i) != grid && sprite.worker.collidesWith(((Sprite) stack.get(i)).worker, false)) {
                return true;
            }
        }
        return false;
    }

    public boolean collidesWithAnyTile(Sprite sprite) {
        return sprite.worker.collidesWith(grid, false);
    }

    public boolean collidesWithTiles(int column, int row, int width, int height, Sprite sprite, boolean pixelLevel) {
        checkCells(column, row, width, height);
        if (width == 0 || height == 0) {
            return false;
        }
        TiledLayer region = new TiledLayer(width, height, tiles, grid.getCellWidth(), grid.getCellHeight());
        region.setPosition(column * grid.getCellWidth(), row * grid.getCellHeight());
        for (int i = 0; i < width * height; i++) {
            int tile = grid.getCell(column + i % width, row + i / width);
            region.setCell(i % width, i / width, tile < 0 ? grid.getAnimatedTile(tile) : tile);
        }
        return sprite.worker.collidesWith(region, pixelLevel);
    }

    public void setViewWindow(int x, int y, int width, int height) {
        stack.setViewWindow(x, y, width, height);
    }

    public void draw(Graphics g, int x, int y) {
        // Depths seldom change, so the stack is nearly always in order already.
        for (int i = 1; i < stack.size(); i++) {
            Object layer = stack.get(i);
            int place = i;
            while (place > 0 && rankOf(stack.get(place - 1)) < rankOf(layer)) {
                place--;
            }
            if (place != i) {
                stack.insert(layer, place);
            }
        }
        stack.paint(g, x, y);
    }

    /** The grid lies between depths -1 and 0. */
    private static long rankOf(Object layer) {
        return layer instanceof Sprite ? 2L * ((Sprite) layer).depth : -1;
    }

    private int tileX(int tile) {
        return (tile - 1) * grid.getCellWidth() % tiles.getWidth();
    }

    private int tileY(int tile) {
        return (tile - 1) * grid.getCellWidth() / tiles.getWidth() * grid.getCellHeight();
    }

    private void checkCells(int column, int row, int width, int height) {
        if ((column | row | width | height) < 0 || width > grid.getColumns() - column
                || height > grid.getRows() - row) {
            throw new ArrayIndexOutOfBoundsException("the cells reach outside the field");
        }
    }
}
