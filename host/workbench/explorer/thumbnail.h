#pragma once

#include <array>

#include "base/bitmap.h"

namespace softkey::host {

// A picture reduced to the mean colours of a grid, so that a screen is recognised in spite of its small animations.
class Thumbnail {
public:
    // Distances.
    static constexpr int kOtherPicture = 6;
    static constexpr int kOtherScene = 100;

    explicit Thumbnail(const Bitmap& picture);

    // How many of the 400 cells plainly differ.
    int distanceTo(const Thumbnail& other) const;

private:
    static constexpr int kSide = 20;

    // A plane for each of blue, green and red.
    std::array<std::array<uint8_t, size_t{kSide} * kSide>, 3> cells_{};
};

// Whether the area has the sharp edges of lettering or an icon.
bool hasEdges(const Bitmap& picture, const Rect& area);

}  // namespace softkey::host
