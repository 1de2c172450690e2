package com.siemens.mp.game;

import java.util.Vector;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

public class GraphicObjectManager {
    /** Furthest first. */
    private final Vector objects = new Vector();

    public GraphicObjectManager() {
    }

    public static byte[] createTextureBits(int width, int height, byte[] texture) {
        int rowBytes = (width + 7) / 8;
        byte[] bits = new byte[rowBytes * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (texture[y * width + x] != 0) {
                    bits[y * rowBytes + x / 8] |= 0x80 >> x % 8;
                }
            }
        }
        return bits;
    }

    public void addObject(GraphicObject object) {
        objects.addElement(object);
    }

    public void insertObject(GraphicObject object, int position) {
        objects.insertElementAt(object, position);
    }

    public int getObjectPosition(GraphicObject object) {
        return objects.indexOf(object);
    }

    public GraphicObject getObjectAt(int position) {
        return (GraphicObject) objects.elementAt(position);
    }

    public void deleteObject(GraphicObject object) {
        objects.removeElement(object);
    }

    public void deleteObject(int position) {
        objects.removeElementAt(position);
    }

    public void paint(ExtendedImage image, int x, int y) {
        paint(image.getImage(), x, y);
    }

    public void paint(Image image, int x, int y) {
        Graphics g = image.getGraphics();
        g.translate(x, y);
        for (int i = 0; i < objects.size(); i++) {
            GraphicObject object = (GraphicObject) objects.elementAt(i);
            if (object.visible) {
                object.draw(g);
            }
        }
    }
}
