#pragma once

#include "base/archive/archive.h"
#include "base/bitmap.h"

namespace softkey {

// A guest's coordinates are ints, or sums of a few.
inline constexpr Coordinate kFarthestCoordinate = Coordinate{1} << 34;

inline void serialize(Archive& archive, Point& point) {
    archive("x", point.x, -kFarthestCoordinate, kFarthestCoordinate);
    archive("y", point.y, -kFarthestCoordinate, kFarthestCoordinate);
}

inline void serialize(Archive& archive, Rect& rect) {
    archive("x", rect.x, -kFarthestCoordinate, kFarthestCoordinate);
    archive("y", rect.y, -kFarthestCoordinate, kFarthestCoordinate);
    archive("width", rect.width, INT32_MIN, INT32_MAX);
    archive("height", rect.height, INT32_MIN, INT32_MAX);
}

inline void serialize(Archive& archive, Bitmap& bitmap) {
    archive("width", bitmap.width, 0, INT32_MAX);
    archive("height", bitmap.height, 0, INT32_MAX);
    archive("pixels", bitmap.pixels);
    archive.require(std::ssize(bitmap.pixels) == bitmap.bounds().area(), "the pixels do not fill the picture");
}

}  // namespace softkey
