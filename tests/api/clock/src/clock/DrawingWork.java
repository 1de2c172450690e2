package clock;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.lcdui.game.TiledLayer;

import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;

/** 2D graphics. */
final class DrawingWork {
    static Image image;
    static Graphics g;

    private DrawingWork() {
    }

    static Work[] all() {
        return new Work[] {
            new Work("making images") {
                void perform() {
                    g = Image.createImage(128, 128).getGraphics();
                    image = Image.createRGBImage(new int[32 * 32], 32, 32, true);
                    image = Image.createImage(image, 0, 0, 32, 32, Sprite.TRANS_ROT90);
                }
            },
            new Work("decoding an image") {
                void perform() {
                    byte[] wbmp = {0, 0, 8, 4, 1, 2, 3, 4};
                    Image.createImage(wbmp, 0, wbmp.length);
                }
            },
            new Work("rectangles and lines") {
                void perform() {
                    g.fillRect(0, 0, 100, 100);
                    g.drawRect(0, 0, 100, 100);
                    g.drawLine(0, 0, 100, 60);
                }
            },
            new Work("arcs and triangles") {
                void perform() {
                    g.fillArc(0, 0, 100, 100, 0, 270);
                    g.drawRoundRect(0, 0, 100, 100, 20, 20);
                    g.fillTriangle(0, 0, 100, 0, 0, 100);
                }
            },
            new Work("drawing images") {
                void perform() {
                    g.drawImage(image, 0, 0, 0);
                    g.drawRegion(image, 0, 0, 16, 16, Sprite.TRANS_MIRROR, 0, 0, 0);
                    g.copyArea(0, 0, 32, 32, 64, 64, 0);
                }
            },
            new Work("pixel arrays") {
                void perform() {
                    int[] pixels = new int[32 * 32];
                    image.getRGB(pixels, 0, 32, 0, 0, 32, 32);
                    g.drawRGB(pixels, 0, 32, 0, 0, 32, 32, true);
                }
            },
            new Work("text") {
                void perform() {
                    g.drawString("Softkey", g.getFont().stringWidth("key"), 0, 0);
                }
            },
            new Work("layers") {
                void perform() {
                    TiledLayer tiles = new TiledLayer(4, 4, image, 16, 16);
                    tiles.fillCells(0, 0, 4, 4, 1);
                    tiles.paint(g);
                    new Sprite(image).collidesWith(tiles, true);
                }
            },
            new Work("Nokia pixels") {
                void perform() {
                    DirectGraphics direct = DirectUtils.getDirectGraphics(g);
                    direct.drawPixels(new short[256], true, 0, 16, 0, 0, 16, 16, 0,
                            DirectGraphics.TYPE_USHORT_4444_ARGB);
                }
            },
        };
    }
}
