#pragma once

#include "base/bitmap.h"

namespace softkey::host {

// How varied a picture's colours are, as their entropy in bits. A blank screen has 0, a logo or a page of text under 2,
// and a painted title screen 4 to 9.
double richnessOf(const Bitmap& picture);
// A picture with less shows next to nothing.
inline constexpr double kLeastRichness = 0.02;

Bitmap turnedClockwise(const Bitmap& picture, int quarterTurns);

// Each pixel is the mean of the area that it covers, so shrinking does not sparkle and enlarging does not blur.
Bitmap resampled(const Bitmap& picture, int width, int height);

struct CoverShape {
    int width = 0;
    int height = 0;
    int cornerRadius = 0;
    // If so, the cover is only as large as the picture in it.
    bool isTight = false;
};

// The whole picture, as large as fits, on a ground of its own colour.
Bitmap pictureCover(const Bitmap& picture, CoverShape shape);
// For a game that has no picture: its icon, which may be empty, on a ground of this colour.
Bitmap iconCover(const Bitmap& icon, Pixel colour, CoverShape shape);

}  // namespace softkey::host
