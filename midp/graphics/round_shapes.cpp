#include <cmath>
#include <numbers>

#include "base/strict_math.h"
#include "midp/graphics/pixel_run.h"
#include "midp/graphics/shapes.h"

namespace softkey::midp {
namespace {

// The pixels on and inside the outline of a box with rounded corners. An ellipse is one that is all corner.
class RoundedBox {
public:
    RoundedBox(const Rect& box, Point diameters)
        : box_(box), corner_{std::min(std::abs(diameters.x), box.width), std::min(std::abs(diameters.y), box.height)} {}

    PixelRun runAt(Coordinate y) const {
        const Coordinate depth = std::min(y - box_.y, box_.bottom() - y);
        if (depth < 0) return {box_.right() + 1, box_.x - 1};
        const Coordinate inset = insetAt(depth);
        return {box_.x + inset, box_.right() - inset};
    }

private:
    // Each side keeps a straight part at least two pixels long, so that the fill reaches it.
    Coordinate insetAt(Coordinate depth) const {
        if (depth >= (corner_.y - 1) / 2) return 0;
        const double height = static_cast<double>(corner_.y - 2 * depth) / static_cast<double>(corner_.y + 1);
        const double width = std::sqrt(1 - height * height) * static_cast<double>(corner_.x + 1);
        const auto inset = static_cast<Coordinate>(std::ceil((static_cast<double>(corner_.x) - width) / 2));
        return std::clamp<Coordinate>(inset, 0, std::max<Coordinate>(corner_.x - 1, 0) / 2);
    }

    Rect box_;
    Point corner_;
};

// The pixels of a box that lie within a sweep, as seen from its centre.
class Sector {
public:
    Sector(const Rect& box, Sweep sweep) : box_(box), degrees_(std::abs(Coordinate{sweep.extent})) {
        if (isWhole()) return;
        const Coordinate start = Coordinate{sweep.start} + std::min(sweep.extent, 0);
        from_ = directionAt(start);
        to_ = directionAt(start + degrees_);
    }

    bool isWhole() const { return degrees_ >= 360; }
    bool contains(Coordinate x, Coordinate y) const {
        if (isWhole()) return true;
        const double across = static_cast<double>(2 * (x - box_.x) + 1 - box_.width) * static_cast<double>(box_.height);
        const double up = static_cast<double>(box_.height - 2 * (y - box_.y) - 1) * static_cast<double>(box_.width);
        const bool afterStart = from_.x * up >= from_.y * across;
        const bool beforeEnd = to_.y * across >= to_.x * up;
        return degrees_ <= 180 ? afterStart && beforeEnd : afterStart || beforeEnd;
    }

private:
    struct Direction {
        double x = 0;
        double y = 0;
    };

    // Rounding makes the axes and diagonals exact.
    static Direction directionAt(Coordinate degrees) {
        const double angle = static_cast<double>(degrees % 360) * std::numbers::pi / 180;
        return {std::round(strict::cos(angle) * 65536), std::round(strict::sin(angle) * 65536)};
    }

    Rect box_;
    Coordinate degrees_;
    Direction from_;
    Direction to_;
};

void drawRounded(Painter& painter, const Rect& box, Point diameters, Sweep sweep, Pen pen) {
    if (box.width < 0 || box.height < 0 || sweep.extent == 0) return;
    const Rect outer{box.x, box.y, box.width + 1, box.height + 1};
    const RoundedBox shape(box, diameters);
    const Sector sector(outer, sweep);
    const auto stroke = [&](Coordinate y, PixelRun run) {
        if (!pen.dotted && sector.isWhole()) return fillRun(painter, y, run, pen.colour);
        fillRunWhere(painter, y, run, pen.colour, [&](Coordinate x) {
            return sector.contains(x, y) && (!pen.dotted || isDot(run.first == run.last ? y - box.y : x - box.x));
        });
    };
    const Rect visible = outer & painter.clip();
    painter.addWork(visible.height);
    for (Coordinate y = visible.y; y < visible.bottom(); ++y) {
        const PixelRun above = shape.runAt(y - 1);
        const PixelRun row = shape.runAt(y);
        const PixelRun below = shape.runAt(y + 1);
        const PixelRun inside{std::max({above.first, row.first + 1, below.first}),
                              std::min({above.last, row.last - 1, below.last})};
        if (inside.first > inside.last) {
            stroke(y, row);
        } else {
            stroke(y, {row.first, inside.first - 1});
            stroke(y, {inside.last + 1, row.last});
        }
    }
}

// As with a rectangle, the fill is the outlined area less the sides that face right and down.
void fillRounded(Painter& painter, const Rect& box, Point diameters, Sweep sweep, Pixel colour) {
    if (sweep.extent == 0) return;
    const RoundedBox shape(box, diameters);
    const Sector sector(box, sweep);
    const Rect visible = box & painter.clip();
    painter.addWork(visible.height);
    for (Coordinate y = visible.y; y < visible.bottom(); ++y) {
        const PixelRun row = shape.runAt(y);
        const PixelRun below = shape.runAt(y + 1);
        const PixelRun run{std::max(row.first, below.first), std::min(row.last - 1, below.last)};
        if (sector.isWhole()) {
            fillRun(painter, y, run, colour);
        } else {
            fillRunWhere(painter, y, run, colour, [&](Coordinate x) { return sector.contains(x, y); });
        }
    }
}

}  // namespace

void drawRoundRect(Painter& painter, const Rect& box, Point cornerDiameters, Pen pen) {
    drawRounded(painter, box, cornerDiameters, {}, pen);
}

void drawArc(Painter& painter, const Rect& box, Sweep sweep, Pen pen) {
    drawRounded(painter, box, {box.width, box.height}, sweep, pen);
}

void fillRoundRect(Painter& painter, const Rect& box, Point cornerDiameters, Pixel colour) {
    fillRounded(painter, box, cornerDiameters, {}, colour);
}

void fillArc(Painter& painter, const Rect& box, Sweep sweep, Pixel colour) {
    fillRounded(painter, box, {box.width, box.height}, sweep, colour);
}

}  // namespace softkey::midp
