#include <cstdlib>
#include <limits>

#include "midp/graphics/pixel_run.h"
#include "midp/graphics/shapes.h"

namespace softkey::midp {
namespace {

// floor((a * b + c) / divisor), for a positive divisor. Far-off corners need more than 64 bits.
Coordinate floorOfRatio(Coordinate a, Coordinate b, Coordinate c, Coordinate divisor) {
    const auto floorDivide = [divisor](auto sum) { return Coordinate(sum / divisor - (sum % divisor < 0 ? 1 : 0)); };
    Coordinate sum = 0;
    if (__builtin_mul_overflow(a, b, &sum) || __builtin_add_overflow(sum, c, &sum)) {
        return floorDivide(static_cast<__int128>(a) * b + c);
    }
    return floorDivide(sum);
}

// A line whose pixels can be found for any row, without walking to it.
class Edge {
public:
    Edge(Point a, Point b)
        : top_(a.y <= b.y ? a : b), dx_(a.y <= b.y ? b.x - a.x : a.x - b.x), dy_(std::abs(b.y - a.y)) {}

    Point top() const { return top_; }
    Coordinate lastRow() const { return top_.y + dy_; }
    bool touchesRow(Coordinate y) const { return y >= top_.y && y <= lastRow(); }
    bool isFlat() const { return std::abs(dx_) > dy_; }

    // The pixels nearest to the ideal line.
    PixelRun runAt(Coordinate y) const {
        const Coordinate row = y - top_.y;
        const Coordinate width = std::abs(dx_);
        PixelRun run{0, width};
        if (isFlat()) {
            if (row > 0) run.first = floorOfRatio(2 * row - 1, width, 2 * dy_ - 1, 2 * dy_);
            if (row < dy_) run.last = floorOfRatio(2 * row + 1, width, -1, 2 * dy_);
        } else if (width != 0) {
            run.first = run.last = floorOfRatio(2 * row, width, dy_, 2 * dy_);
        }
        return dx_ >= 0 ? PixelRun{top_.x + run.first, top_.x + run.last}
                        : PixelRun{top_.x - run.last, top_.x - run.first};
    }

    // The first column whose centre is not left of the edge, in a row above lastRow().
    Coordinate crossingAt(Coordinate y) const {
        return top_.x + floorOfRatio(2 * (y - top_.y) + 1, dx_, dy_ - 1, 2 * dy_);
    }

private:
    Point top_;
    Coordinate dx_;
    Coordinate dy_;
};

// The rows that both the corners and the clip reach.
PixelRun rowsOf(Painter& painter, std::span<const Point> corners) {
    if (corners.empty()) return {};
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    const PixelRun rows{std::max(top.y, painter.clip().y), std::min(bottom.y, painter.clip().bottom() - 1)};
    painter.addWork(std::max<Coordinate>(rows.last - rows.first, 1) * std::ssize(corners));
    return rows;
}

std::vector<Edge> edgesOf(std::span<const Point> corners) {
    std::vector<Edge> edges;
    edges.reserve(corners.size());
    for (size_t i = 0; i < corners.size(); ++i) edges.emplace_back(corners[i], corners[(i + 1) % corners.size()]);
    return edges;
}

}  // namespace

void drawLine(Painter& painter, Point from, Point to, Pen pen) {
    if (!pen.dotted && (from.x == to.x || from.y == to.y)) {
        const Point corner{std::min(from.x, to.x), std::min(from.y, to.y)};
        painter.fillRect({corner.x, corner.y, std::abs(to.x - from.x) + 1, std::abs(to.y - from.y) + 1}, pen.colour);
        return;
    }
    const Edge edge(from, to);
    const Point ends[] = {from, to};
    const PixelRun rows = rowsOf(painter, ends);
    for (Coordinate y = rows.first; y <= rows.last; ++y) {
        const PixelRun run = edge.runAt(y);
        if (pen.dotted && edge.isFlat()) {
            fillRunWhere(painter, y, run, pen.colour, [&](Coordinate x) { return isDot(std::abs(x - from.x)); });
        } else if (!pen.dotted || isDot(std::abs(y - from.y))) {
            fillRun(painter, y, run, pen.colour);
        }
    }
}

void drawRect(Painter& painter, const Rect& box, Pen pen) {
    if (box.width < 0 || box.height < 0) return;
    if (box.width == 0 || box.height == 0) return drawLine(painter, box.origin(), {box.right(), box.bottom()}, pen);
    // Each side stops short of the corner at which the next one starts.
    drawLine(painter, {box.x, box.y}, {box.right() - 1, box.y}, pen);
    drawLine(painter, {box.right(), box.y}, {box.right(), box.bottom() - 1}, pen);
    drawLine(painter, {box.right(), box.bottom()}, {box.x + 1, box.bottom()}, pen);
    drawLine(painter, {box.x, box.bottom()}, {box.x, box.y + 1}, pen);
}

void drawPolygon(Painter& painter, std::span<const Point> corners, Pen pen) {
    if (pen.dotted) {
        for (size_t i = 0; i < corners.size(); ++i)
            drawLine(painter, corners[i], corners[(i + 1) % corners.size()], pen);
        return;
    }
    const std::vector<Edge> edges = edgesOf(corners);
    const PixelRun rows = rowsOf(painter, corners);
    std::vector<PixelRun> runs;
    for (Coordinate y = rows.first; y <= rows.last; ++y) {
        runs.clear();
        for (const Edge& edge : edges) {
            if (edge.touchesRow(y)) runs.push_back(edge.runAt(y));
        }
        std::ranges::sort(runs, {}, &PixelRun::first);
        Coordinate unpainted = painter.clip().x;
        for (const PixelRun& run : runs) {
            fillRun(painter, y, {std::max(run.first, unpainted), run.last}, pen.colour);
            unpainted = std::max(unpainted, run.last + 1);
        }
    }
}

void fillTriangle(Painter& painter, Point a, Point b, Point c, Pixel colour) {
    const Point corners[] = {a, b, c};
    const Edge edges[] = {{a, b}, {b, c}, {c, a}};
    const PixelRun rows = rowsOf(painter, corners);
    for (Coordinate y = rows.first; y <= rows.last; ++y) {
        PixelRun covered{std::numeric_limits<Coordinate>::max(), std::numeric_limits<Coordinate>::min()};
        for (const Edge& edge : edges) {
            if (!edge.touchesRow(y)) continue;
            const PixelRun run = edge.runAt(y);
            covered = {std::min(covered.first, run.first), std::max(covered.last, run.last)};
        }
        fillRun(painter, y, covered, colour);
    }
}

void fillPolygon(Painter& painter, std::span<const Point> corners, Pixel colour) {
    const std::vector<Edge> edges = edgesOf(corners);
    const PixelRun rows = rowsOf(painter, corners);
    std::vector<Coordinate> crossings;
    for (Coordinate y = rows.first; y <= rows.last; ++y) {
        crossings.clear();
        for (const Edge& edge : edges) {
            if (edge.touchesRow(y) && y != edge.lastRow()) crossings.push_back(edge.crossingAt(y));
        }
        std::ranges::sort(crossings);
        for (size_t i = 1; i < crossings.size(); i += 2)
            fillRun(painter, y, {crossings[i - 1], crossings[i] - 1}, colour);
    }
}

}  // namespace softkey::midp
