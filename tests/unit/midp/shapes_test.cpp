#include "midp/graphics/shapes.h"

#include <doctest/doctest.h>

#include <climits>
#include <cmath>
#include <functional>
#include <random>

namespace softkey::midp::shapes_test {
namespace {

constexpr int kSide = 32;
constexpr Pixel kHalfBlack = 0x80000000;
const Pixel kPaintedOnce = over(kHalfBlack, kWhite);

using Shape = std::function<void(Painter&)>;

Bitmap picture(const Shape& shape, const Rect& clip = {0, 0, kSide, kSide}) {
    Surface surface(kSide, kSide, kWhite);
    Painter painter(surface, clip);
    shape(painter);
    return surface.pixels();
}

bool marked(const Bitmap& bitmap, Coordinate x, Coordinate y) {
    return bitmap.at(x, y) != kWhite;
}

template <class Test>
bool everyPixel(Test holds) {
    for (int i = 0; i < kSide * kSide; ++i) {
        if (!holds(i % kSide, i / kSide)) return false;
    }
    return true;
}

// The first and last marked columns of a row; the first is the greater if there is none.
std::pair<int, int> extentOf(const Bitmap& bitmap, int y) {
    std::pair extent{kSide, -1};
    for (int x = 0; x < kSide; ++x) {
        if (marked(bitmap, x, y)) extent = {std::min(extent.first, x), x};
    }
    return extent;
}

TEST_CASE("a line has both its ends, and for each step the pixel nearest to the ideal") {
    const Point from{15, 16};
    for (int i = 0; i < 17 * 17; ++i) {
        const Point step{i % 17 - 8, i / 17 - 8};
        const Point to = from + step;
        const Bitmap line = picture([&](Painter& p) { drawLine(p, from, to, {}); });
        const Coordinate length = std::max(std::abs(step.x), std::abs(step.y));
        CHECK((marked(line, from.x, from.y) && marked(line, to.x, to.y)));
        CHECK(std::ranges::count(line.pixels, kBlack) == length + 1);
        CHECK(everyPixel([&](int x, int y) {
            return !marked(line, x, y) || 2 * std::abs((x - from.x) * step.y - (y - from.y) * step.x) <= length;
        }));
        CHECK(line == picture([&](Painter& p) { drawLine(p, to, from, {}); }));
    }
}

TEST_CASE("no shape paints a pixel twice, or other pixels when it is clipped") {
    std::mt19937 random(1);
    const auto any = [&random](int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); };
    const Rect clip{7, 5, 13, 18};
    for (int round = 0; round < 25; ++round) {
        std::vector<Point> c(5);
        for (Point& corner : c) corner = {any(-8, 40), any(-8, 40)};
        const Rect box{any(-4, 10), any(-4, 10), any(0, 30), any(0, 30)};
        const Sweep sweep{any(-400, 400), any(-400, 400)};
        const Pen pen{kHalfBlack, round % 3 == 0};
        const Shape shapes[] = {
            [&](Painter& p) { drawLine(p, c[0], c[1], pen); },
            [&](Painter& p) { drawRect(p, box, pen); },
            [&](Painter& p) { drawPolygon(p, c, {kHalfBlack}); },
            [&](Painter& p) { drawRoundRect(p, box, c[0], pen); },
            [&](Painter& p) { drawArc(p, box, sweep, pen); },
            [&](Painter& p) { fillTriangle(p, c[0], c[1], c[2], kHalfBlack); },
            [&](Painter& p) { fillPolygon(p, c, kHalfBlack); },
            [&](Painter& p) { fillRoundRect(p, box, c[0], kHalfBlack); },
            [&](Painter& p) { fillArc(p, box, sweep, kHalfBlack); },
        };
        for (const Shape& shape : shapes) {
            const Bitmap whole = picture(shape);
            const Bitmap part = picture(shape, clip);
            CHECK(everyPixel([&](int x, int y) {
                const Pixel pixel = whole.at(x, y);
                return (pixel == kWhite || pixel == kPaintedOnce) &&
                       part.at(x, y) == (clip.contains(Point{x, y}) ? pixel : kWhite);
            }));
        }
    }
}

TEST_CASE("a rounded fill meets its outline, stays inside it, and reaches all four sides of its box") {
    for (const int width : {1, 2, 3, 4, 5, 8, 13, 29}) {
        for (const int height : {1, 2, 3, 6, 7, 20, 29}) {
            for (const Point corner : {Point{0, 0}, Point{5, 4}, Point{99, 99}}) {
                const Rect box{1, 1, width, height};
                const Bitmap outline = picture([&](Painter& p) { drawRoundRect(p, box, corner, {}); });
                const Bitmap fill = picture([&](Painter& p) { fillRoundRect(p, box, corner, kBlack); });
                CHECK(extentOf(outline, 1 + height / 2) == std::pair{1, 1 + width});
                CHECK((extentOf(outline, 1).second > 0 && extentOf(outline, 1 + height).second > 0));
                CHECK(extentOf(fill, 1 + height / 2) == std::pair{1, width});
                CHECK((extentOf(fill, 1).second > 0 && extentOf(fill, height).second > 0));
                std::vector<std::pair<int, int>> rows(kSide);
                for (int y = 0; y < kSide; ++y) rows[y] = extentOf(outline, y);
                CHECK(everyPixel([&](int x, int y) {
                    const bool enclosed = x >= rows[y].first && x <= rows[y].second;
                    return enclosed == (marked(outline, x, y) || marked(fill, x, y)) &&
                           (!marked(fill, x, y) || box.contains(Point{x, y}));
                }));
            }
        }
    }
}

TEST_CASE("a circle's outline lies within a pixel of its radius") {
    const Bitmap circle = picture([](Painter& p) { drawArc(p, {1, 1, 28, 28}, {}, {}); });
    CHECK(everyPixel(
        [&](int x, int y) { return !marked(circle, x, y) || std::abs(std::hypot(x - 15, y - 15) - 14) < 1; }));
    // A thin, unbroken circle takes 4 * sqrt(2) * radius pixels.
    CHECK(std::ranges::count(circle.pixels, kBlack) == 80);
}

TEST_CASE("angles run anticlockwise from three o'clock, and 45 degrees points at the box's corner") {
    const auto pie = [](int start, int extent) {
        return picture([=](Painter& p) { fillArc(p, {0, 0, 32, 16}, {start, extent}, kBlack); });
    };
    const Bitmap whole = pie(0, 360);
    const Bitmap quarter = pie(0, 90);
    const Bitmap eighth = pie(0, 45);
    const Bitmap rest = pie(90, 270);
    CHECK(everyPixel([&](int x, int y) {
        const bool upperRight = x >= 16 && y < 8;
        return marked(quarter, x, y) == (marked(whole, x, y) && upperRight) &&
               marked(rest, x, y) == (marked(whole, x, y) && !upperRight) &&
               marked(eighth, x, y) == (marked(quarter, x, y) && x - 15.5 > 2 * (7.5 - y));
    }));
    CHECK(pie(90, -90) == quarter);
    CHECK(pie(-720, 90) == quarter);
    CHECK(pie(17, INT_MIN) == whole);
    CHECK(pie(17, 0) == Bitmap(kSide, kSide, kWhite));
}

TEST_CASE("a filled triangle is its three lines and what lies between them") {
    const std::vector<Point> c{{2, 3}, {30, 9}, {11, 28}};
    const Bitmap lines = picture([&](Painter& p) { drawPolygon(p, c, {}); });
    const Bitmap fill = picture([&](Painter& p) { fillTriangle(p, c[0], c[1], c[2], kBlack); });
    CHECK(everyPixel([&](int x, int y) {
        return marked(fill, x, y) == (x >= extentOf(lines, y).first && x <= extentOf(lines, y).second);
    }));
}

TEST_CASE("polygons that share an edge tile exactly, and overlaps go by the even-odd rule") {
    const Bitmap halves = picture([](Painter& p) {
        fillPolygon(p, std::vector<Point>{{2, 3}, {29, 3}, {29, 20}}, kHalfBlack);
        fillPolygon(p, std::vector<Point>{{2, 3}, {29, 20}, {2, 20}}, kHalfBlack);
    });
    CHECK(halves == picture([](Painter& p) { p.fillRect({2, 3, 27, 17}, kHalfBlack); }));
    const Bitmap star = picture([](Painter& p) {
        fillPolygon(p, std::vector<Point>{{16, 0}, {26, 30}, {0, 11}, {32, 11}, {6, 30}}, kBlack);
    });
    CHECK(marked(star, 16, 6));
    CHECK(!marked(star, 16, 16));
}

TEST_CASE("shapes that reach to the ends of the number range are drawn right") {
    const Coordinate remote = INT_MAX;
    CHECK(picture([=](Painter& p) {
              drawLine(p, {-2 * remote, -2 * remote}, {2 * remote, 2 * remote}, {});
          }) == picture([](Painter& p) {
              drawLine(p, {0, 0}, {kSide, kSide}, {});
          }));
    const Bitmap black(kSide, kSide, kBlack);
    CHECK(picture([=](Painter& p) {
              fillTriangle(p, {-remote, -remote}, {remote, -remote}, {0, remote}, kBlack);
          }) == black);
    CHECK(picture([=](Painter& p) { fillArc(p, {-remote / 2, -remote / 2, remote, remote}, {}, kBlack); }) == black);
}

}  // namespace
}  // namespace softkey::midp::shapes_test
