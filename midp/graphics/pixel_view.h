#pragma once

#include "base/bitmap.h"
#include "midp/graphics/transform.h"

namespace softkey::midp {

// A rectangle of someone else's pixels. Cropping, mirroring and turning it only change where it starts and steps.
struct PixelView {
    const Pixel* base = nullptr;
    // The index of pixel (0, 0) from `base`. It may lie outside the array, so long as that pixel is never read.
    Coordinate start = 0;
    Coordinate xStep = 1;
    Coordinate yStep = 0;
    Coordinate width = 0;
    Coordinate height = 0;

    static PixelView of(const Bitmap& bitmap) {
        return {bitmap.pixels.data(), 0, 1, bitmap.width, bitmap.width, bitmap.height};
    }

    Rect bounds() const { return {0, 0, width, height}; }
    Coordinate indexOf(Coordinate x, Coordinate y) const { return start + x * xStep + y * yStep; }
    Pixel at(Coordinate x, Coordinate y) const { return base[indexOf(x, y)]; }

    PixelView cropped(const Rect& part) const {
        return {base, indexOf(part.x, part.y), xStep, yStep, part.width, part.height};
    }
    PixelView transformed(Transform transform) const {
        PixelView view = *this;
        view.start = indexOf(flipsX(transform) ? width - 1 : 0, flipsY(transform) ? height - 1 : 0);
        if (flipsX(transform)) view.xStep = -xStep;
        if (flipsY(transform)) view.yStep = -yStep;
        if (swapsAxes(transform)) {
            std::swap(view.xStep, view.yStep);
            std::swap(view.width, view.height);
        }
        return view;
    }
    // Whether every pixel's index is at least 0 and below `length`.
    bool fitsIn(size_t length) const {
        if (bounds().empty()) return true;
        const auto [low, high] =
            std::minmax({indexOf(0, 0), indexOf(width - 1, 0), indexOf(0, height - 1), indexOf(width - 1, height - 1)});
        return low >= 0 && high < static_cast<Coordinate>(length);
    }

    Bitmap toBitmap() const;
};

// Whether, inside `area`, some pixel is visible in both views, when they are placed at the given points.
bool visiblePixelsMeet(const PixelView& a, Point aAt, const PixelView& b, Point bAt, const Rect& area);

}  // namespace softkey::midp
