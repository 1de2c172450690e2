package com.motorola.graphics.j3d;

/**
 * Every Graphics is one. This package is an early Mascot Capsule, and each class passes its work on to the one of the
 * same name in com.mascotcapsule.micro3d.v3.
 */
public interface Graphics3D {
    void drawFigure(Figure figure, int x, int y, FigureLayout layout, Effect3D effect);
}
