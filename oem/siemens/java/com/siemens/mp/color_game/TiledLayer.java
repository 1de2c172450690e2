package com.siemens.mp.color_game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

public class TiledLayer extends Layer {
    private final javax.microedition.lcdui.game.TiledLayer worker;

    public TiledLayer(int columns, int rows, Image image, int tileWidth, int tileHeight) {
        super(image);
        worker = new javax.microedition.lcdui.game.TiledLayer(columns, rows, image, tileWidth, tileHeight);
        adopt(worker, image);
    }

    public void setStaticTileSet(Image newImage, int tileWidth, int tileHeight) {
        worker.setStaticTileSet(newImage, tileWidth, tileHeight);
        adopt(worker, newImage);
    }

    public int createAnimatedTile(int staticTileIndex) {
        return worker.createAnimatedTile(staticTileIndex);
    }

    public void setAnimatedTile(int animatedTileIndex, int staticTileIndex) {
        worker.setAnimatedTile(animatedTileIndex, staticTileIndex);
    }

    public int getAnimatedTile(int animatedTileIndex) {
        return worker.getAnimatedTile(animatedTileIndex);
    }

    public void setCell(int column, int row, int tileIndex) {
        worker.setCell(column, row, tileIndex);
    }

    public int getCell(int column, int row) {
        return worker.getCell(column, row);
    }

    public void fillCells(int column, int row, int numCols, int numRows, int tileIndex) {
        worker.fillCells(column, row, numCols, numRows, tileIndex);
    }

    public final int getCellWidth() {
        return worker.getCellWidth();
    }

    public final int getCellHeight() {
        return worker.getCellHeight();
    }

    public final int getColumns() {
        return worker.getColumns();
    }

    public final int getRows() {
        return worker.getRows();
    }

    public final void paint(Graphics g) {
        place(worker);
        worker.paint(g);
    }
}
