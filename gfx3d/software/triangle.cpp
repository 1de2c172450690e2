#include "gfx3d/software/triangle.h"

namespace softkey::gfx3d {
namespace {

Corners fromTheTopDown(Corners corners) {
    const auto order = [&](int upper, int lower) {
        if (corners[upper]->point.y > corners[lower]->point.y) std::swap(corners[upper], corners[lower]);
    };
    order(0, 1);
    order(1, 2);
    order(0, 1);
    return corners;
}

}  // namespace

Triangle::Edge::Edge(const ScreenPoint& top, const ScreenPoint& bottom) {
    const double width = bottom.x - top.x;
    const double height = bottom.y - top.y;
    divisor_ = height * kSubpixels;
    perRow_ = width * kSubpixels;
    // Adding nearly the whole divisor makes the division round up.
    start_ = top.x * height - top.y * width + (divisor_ - 1);
}

Triangle::Triangle(const Corners& corners)
    : corners_(fromTheTopDown(corners)),
      longEdge_(corners_[0]->point, corners_[2]->point),
      upperEdge_(corners_[0]->point, corners_[1]->point),
      lowerEdge_(corners_[1]->point, corners_[2]->point) {
    const ScreenPoint& a = corners_[0]->point;
    const ScreenPoint& b = corners_[1]->point;
    const ScreenPoint& c = corners_[2]->point;
    const double scale = kSubpixels / static_cast<double>(signedArea(a, b, c));
    origin_ = glm::dvec2(a.x, a.y) / double{kSubpixels};
    perColumn_ = glm::dvec2(c.y - a.y, a.y - b.y) * scale;
    perRow_ = glm::dvec2(a.x - c.x, b.x - a.x) * scale;
}

}  // namespace softkey::gfx3d
