package softkey.graphics;

import javax.microedition.lcdui.Graphics;

/** Layers, nearest first, seen through a window: the workings of MIDP's LayerManager and of the vendors' like it. */
public abstract class LayerStack {
    private Object[] layers = new Object[8];
    private int size;
    private int viewX;
    private int viewY;
    private int viewWidth = Integer.MAX_VALUE;
    private int viewHeight = Integer.MAX_VALUE;

    protected abstract void paintLayer(Object layer, Graphics g);

    public final int size() {
        return size;
    }

    public final Object get(int index) {
        if (index < 0 || index >= size) {
            throw new IndexOutOfBoundsException("layer " + index + " of " + size);
        }
        return layers[index];
    }

    /** Goes by identity, as a game's layers may define equals. */
    public final int indexOf(Object layer) {
        if (layer == null) {
            throw new NullPointerException("the layer is null");
        }
        int index = size - 1;
        while (index >= 0 && layers[index] != layer) {
            index--;
        }
        return index;
    }

    public final void append(Object layer) {
        remove(layer);
        insertNew(layer, size);
    }

    public final void insert(Object layer, int index) {
        int others = indexOf(layer) < 0 ? size : size - 1;
        if (index < 0 || index > others) {
            throw new IndexOutOfBoundsException("layer " + index + " of " + others);
        }
        remove(layer);
        insertNew(layer, index);
    }

    public final void remove(Object layer) {
        int index = indexOf(layer);
        if (index >= 0) {
            System.arraycopy(layers, index + 1, layers, index, size - index - 1);
            layers[--size] = null;
        }
    }

    public final void setViewWindow(int x, int y, int width, int height) {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("the view window's size is negative");
        }
        viewX = x;
        viewY = y;
        viewWidth = width;
        viewHeight = height;
    }

    public final void paint(Graphics g, int x, int y) {
        int clipX = g.getClipX();
        int clipY = g.getClipY();
        int clipWidth = g.getClipWidth();
        int clipHeight = g.getClipHeight();
        int translateX = g.getTranslateX();
        int translateY = g.getTranslateY();
        g.clipRect(x, y, viewWidth, viewHeight);
        g.translate(x - viewX, y - viewY);
        for (int i = size - 1; i >= 0; i--) {
            // Another thread may remove a layer meanwhile.
            Object layer = layers[i];
            if (layer != null) {
                paintLayer(layer, g);
            }
        }
        g.translate(translateX - g.getTranslateX(), translateY - g.getTranslateY());
        g.setClip(clipX, clipY, clipWidth, clipHeight);
    }

    private void insertNew(Object layer, int index) {
        if (size == layers.length) {
            Object[] larger = new Object[size * 2];
            System.arraycopy(layers, 0, larger, 0, size);
            layers = larger;
        }
        System.arraycopy(layers, index, layers, index + 1, size - index);
        layers[index] = layer;
        size++;
    }
}
