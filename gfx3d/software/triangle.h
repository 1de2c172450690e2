#pragma once

#include "gfx3d/software/lanes.h"
#include "gfx3d/software/vertex.h"

namespace softkey::gfx3d {

using Corners = std::array<const Vertex*, 3>;

// Twice the area, in square subpixels. It is positive if the corners run clockwise on the screen.
inline int64_t signedArea(const ScreenPoint& a, const ScreenPoint& b, const ScreenPoint& c) {
    return int64_t{b.x - a.x} * (c.y - a.y) - int64_t{c.x - a.x} * (b.y - a.y);
}

// The first row or column whose centre is at or after a coordinate in subpixels.
inline int firstPixelFrom(int32_t coordinate) {
    return (coordinate + kSubpixels - 1) >> kSubpixelBits;
}

// Where four points are in a triangle: how much its second and third corners count at each.
struct Weights {
    Floats second;
    Floats third;
};

// A quantity that is given at the corners.
class Gradient {
public:
    Gradient(float first, float second, float third)
        : first_(spread(first)), toSecond_(spread(second - first)), toThird_(spread(third - first)) {}

    Floats at(const Weights& weights) const { return first_ + (toSecond_ * weights.second + toThird_ * weights.third); }

private:
    Floats first_;
    Floats toSecond_;
    Floats toThird_;
};

// A triangle on the screen: which pixels it covers, and how its corners count at each.
//
// It covers a pixel if the centre is inside, or exactly on a top or left edge. The test is exact, so triangles that
// share an edge never both draw a pixel, and leave no gap.
class Triangle {
public:
    // The corners may not be in line.
    explicit Triangle(const Corners& corners);

    // From the top down.
    const Corners& corners() const { return corners_; }
    template <class Property>
    Gradient gradientOf(Property property) const {
        return {property(*corners_[0]), property(*corners_[1]), property(*corners_[2])};
    }

    // Calls `visit(y, left, right)` for each row that has pixels within the scissor. `right` is the first one outside.
    template <class Visit>
    void forEachSpan(const Rect& scissor, Visit visit) const {
        const int top = std::max<int>(firstPixelFrom(corners_[0]->point.y), scissor.y);
        const int middle = firstPixelFrom(corners_[1]->point.y);
        const int bottom = std::min<int>(firstPixelFrom(corners_[2]->point.y), scissor.bottom());
        for (int y = top; y < bottom; ++y) {
            const int onLongEdge = longEdge_.columnAt(y);
            const int onShortEdge = (y < middle ? upperEdge_ : lowerEdge_).columnAt(y);
            const int left = std::max<int>(std::min(onLongEdge, onShortEdge), scissor.x);
            const int right = std::min<int>(std::max(onLongEdge, onShortEdge), scissor.right());
            if (left < right) visit(y, left, right);
        }
    }

    // The weights of the second and third corners at a pixel, as measured on the screen.
    Vec2 screenWeightsAt(int x, int y) const { return perColumn_ * (x - origin_.x) + perRow_ * (y - origin_.y); }
    Vec2 weightsPerColumn() const { return perColumn_; }

    // How much a quantity that is linear on the screen grows from one column, and from one row, to the next.
    template <class Property>
    Vec2 slopesOf(Property property) const {
        const glm::dvec2 rises = Vec2(property(*corners_[1]), property(*corners_[2])) - property(*corners_[0]);
        return {glm::dot(rises, perColumn_), glm::dot(rises, perRow_)};
    }

private:
    // Its doubles hold whole numbers that are small enough to be exact, and they divide faster than integers do.
    class Edge {
    public:
        Edge(const ScreenPoint& top, const ScreenPoint& bottom);

        // The first column whose centre is on the edge or to its right. Left of the frame, it may be one too high.
        int columnAt(int row) const { return static_cast<int>((start_ + perRow_ * row) / divisor_); }

    private:
        double divisor_;
        double perRow_;
        double start_;
    };

    Corners corners_;
    Edge longEdge_;
    Edge upperEdge_;
    Edge lowerEdge_;
    glm::dvec2 origin_;
    glm::dvec2 perColumn_;
    glm::dvec2 perRow_;
};

}  // namespace softkey::gfx3d
