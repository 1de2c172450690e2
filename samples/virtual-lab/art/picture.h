#pragma once

#include <cairo.h>

#include <cmath>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/strict_math.h"

namespace lab {

namespace strict = softkey::strict;

inline constexpr double kTurn = 6.283185307179586;

inline double lengthOf(double x, double y) {
    return std::sqrt(x * x + y * y);
}

struct Colour {
    Colour(uint32_t value, double alpha = 1) : rgb(value), opacity(alpha) {}

    // Towards white for a positive amount, and towards black for a negative one.
    Colour shaded(double amount) const;

    uint32_t rgb;
    double opacity;
};

struct Point {
    double x;
    double y;
};

// Numbers from 0 to 1 that are the same on every machine.
class Dice {
public:
    double roll() { return static_cast<double>((state_ = state_ * 1664525 + 1013904223) >> 8) / (1 << 24); }

private:
    uint32_t state_ = 2009;
};

// Cairo only fills shapes here. Its own arcs, strokes and text change with its version and with the PC's fonts.
class Picture {
public:
    Picture(int width, int height);

    int width() const;
    int height() const;
    // Confines drawing to a rectangle, whose corner becomes the origin.
    void focus(int x, int y, int width, int height);
    void mirrorAbout(double x);

    void box(double x, double y, double width, double height, Colour colour, double radius = 0);
    void fade(double x, double y, double width, double height, Colour top, Colour bottom);
    void oval(Point centre, double radiusX, double radiusY, Colour colour, double tilt = 0);
    // A lit ball.
    void ball(Point centre, double radiusX, double radiusY, Colour colour);
    void glow(Point centre, double radiusX, double radiusY, Colour colour);
    void polygon(const std::vector<Point>& corners, Colour colour);
    void line(const std::vector<Point>& points, double thickness, Colour colour);
    void text(Point baseline, double size, const std::string& words, Colour colour);

    void savePng(const std::string& path) const;
    void saveJpeg(const std::string& path, int left, int top, int side) const;

private:
    void use(Colour colour);
    void trace(const std::vector<Point>& points);
    void traceRounded(Point topLeft, Point bottomRight, double radius);
    void fillWith(cairo_pattern_t* gradient, Colour from, Colour to);
    void fillRound(Point centre, double radiusX, double radiusY, cairo_pattern_t* gradient, Colour from, Colour to);

    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
    cairo_t* pen_;
};

}  // namespace lab
