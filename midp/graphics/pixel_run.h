#pragma once

#include "midp/graphics/painter.h"

namespace softkey::midp {

// Neighbouring pixels of one row, with both ends included.
struct PixelRun {
    Coordinate first = 0;
    Coordinate last = -1;
};

inline void fillRun(Painter& painter, Coordinate y, PixelRun run, Pixel colour) {
    painter.fillRect({run.first, y, run.last - run.first + 1, 1}, colour);
}

// Fills those pixels of the run whose column passes the test.
template <class Test>
void fillRunWhere(Painter& painter, Coordinate y, PixelRun run, Pixel colour, Test passes) {
    const Coordinate last = std::min(run.last, painter.clip().right() - 1);
    Coordinate start = std::max(run.first, painter.clip().x);
    painter.addWork(std::max<Coordinate>(last - start, 0));
    for (Coordinate x = start; x <= last; ++x) {
        if (passes(x)) continue;
        if (x > start) fillRun(painter, y, {start, x - 1}, colour);
        start = x + 1;
    }
    fillRun(painter, y, {start, last}, colour);
}

// Whether a dotted stroke marks the pixel at this distance along it.
constexpr bool isDot(Coordinate distance) {
    return (distance & 2) == 0;
}

}  // namespace softkey::midp
