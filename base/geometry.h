#pragma once

#include <algorithm>
#include <cstdint>

namespace softkey {

// Guests choose any int for a position or a size, and their sums must not wrap.
using Coordinate = int64_t;

struct Point {
    Coordinate x = 0;
    Coordinate y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(Coordinate factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

struct Rect {
    Coordinate x = 0;
    Coordinate y = 0;
    Coordinate width = 0;
    Coordinate height = 0;

    Point origin() const { return {x, y}; }
    // The first column and row that lie outside.
    Coordinate right() const { return x + width; }
    Coordinate bottom() const { return y + height; }
    bool empty() const { return width <= 0 || height <= 0; }
    Coordinate area() const { return empty() ? 0 : width * height; }
    bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
    bool contains(const Rect& other) const {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }

    Rect operator+(Point offset) const { return {x + offset.x, y + offset.y, width, height}; }
    Rect operator-(Point offset) const { return {x - offset.x, y - offset.y, width, height}; }
    Rect operator*(Coordinate factor) const { return {x * factor, y * factor, width * factor, height * factor}; }
    // The intersection; all zeros if there is none.
    Rect operator&(const Rect& other) const {
        const Coordinate left = std::max(x, other.x);
        const Coordinate top = std::max(y, other.y);
        const Rect common{left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
        return common.empty() ? Rect{} : common;
    }
    bool operator==(const Rect&) const = default;
};

}  // namespace softkey
