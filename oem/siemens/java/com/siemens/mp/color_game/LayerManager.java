package com.siemens.mp.color_game;

import javax.microedition.lcdui.Graphics;
import softkey.graphics.LayerStack;

public class LayerManager {
    private final LayerStack layers = new LayerStack() {
        protected void paintLayer(Object item, Graphics g) {
            Layer layer = (Layer) item;
            if (layer.visible) {
                layer.paint(g);
            }
        }
    };

    public LayerManager() {
    }

    public void append(Layer layer) {
        layers.append(layer);
    }

    public void insert(Layer layer, int index) {
        layers.insert(layer, index);
    }

    public void remove(Layer layer) {
        layers.remove(layer);
    }

    public Layer getLayerAt(int index) {
        return (Layer) layers.get(index);
    }

    public int getSize() {
        return layers.size();
    }

    public void setViewWindow(int x, int y, int width, int height) {
        layers.setViewWindow(x, y, width, height);
    }

    public void paint(Graphics g, int x, int y) {
        layers.paint(g, x, y);
    }
}
