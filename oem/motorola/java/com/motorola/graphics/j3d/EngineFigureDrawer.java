package com.motorola.graphics.j3d;

import javax.microedition.lcdui.Graphics;
import softkey.motorola.FigureDrawer;

final class EngineFigureDrawer extends FigureDrawer {
    private final com.mascotcapsule.micro3d.v3.Graphics3D engine = new com.mascotcapsule.micro3d.v3.Graphics3D();

    public synchronized void draw(Graphics g, Figure figure, int x, int y, FigureLayout layout, Effect3D effect) {
        engine.bind(g);
        try {
            engine.drawFigure(figure.engine, x, y, layout.toEngine(), effect.toEngine());
        } finally {
            engine.release(g);
        }
    }
}
