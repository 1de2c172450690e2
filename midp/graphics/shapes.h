#pragma once

// Lines, polygons and rounded shapes. Each paints a pixel at most once, so that translucent colours come out even,
// and paints the same pixels whatever the clip. Time depends on the clip, not on how far a shape reaches beyond it.

#include <span>

#include "midp/graphics/painter.h"

namespace softkey::midp {

struct Pen {
    Pixel colour = kBlack;
    // Two pixels on, two off.
    bool dotted = false;
};

// Degrees anticlockwise from three o'clock, on a circle that is stretched to fit the shape's box.
struct Sweep {
    int start = 0;
    int extent = 360;
};

// Outlines are one pixel wider and taller than their box.
void drawLine(Painter& painter, Point from, Point to, Pen pen);
void drawRect(Painter& painter, const Rect& box, Pen pen);
void drawPolygon(Painter& painter, std::span<const Point> corners, Pen pen);
void drawRoundRect(Painter& painter, const Rect& box, Point cornerDiameters, Pen pen);
void drawArc(Painter& painter, const Rect& box, Sweep sweep, Pen pen);

// Includes the lines between the corners.
void fillTriangle(Painter& painter, Point a, Point b, Point c, Pixel colour);
// Takes the pixels whose centres are inside by the even-odd rule, so polygons that share an edge do not overlap.
void fillPolygon(Painter& painter, std::span<const Point> corners, Pixel colour);
// These stay inside the outline of the same box, and leave no gap to it.
void fillRoundRect(Painter& painter, const Rect& box, Point cornerDiameters, Pixel colour);
void fillArc(Painter& painter, const Rect& box, Sweep sweep, Pixel colour);

}  // namespace softkey::midp
