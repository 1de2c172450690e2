#pragma once

#include <array>

#include "base/bitmap.h"

namespace softkey::host {

// A picture reduced to the mean colours of a grid, so that a screen is recognised in spite of its small animations.
class Thumbnail {
public:
    explicit Thumbnail(const Bitmap& picture);

    // How many of the 400 cells plainly differ.
    int distanceTo(const Thumbnail& other) const;

private:
    static constexpr int kSide = 20;

    std::array<std::array<int16_t, 3>, size_t{kSide} * kSide> cells_{};
};

// Whether the area has the sharp edges of lettering or an icon.
bool hasEdges(const Bitmap& picture, const Rect& area);

// The share of the picture, from 0 to 1, that is not flat colour.
double detailOf(const Bitmap& picture);

}  // namespace softkey::host
