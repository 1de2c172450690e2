#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.h"

namespace softkey {

// 0xAARRGGBB, not premultiplied.
using Pixel = uint32_t;

inline constexpr Pixel kOpaque = 0xFF000000;
inline constexpr Pixel kBlack = 0xFF000000;
inline constexpr Pixel kWhite = 0xFFFFFFFF;

constexpr uint32_t alphaOf(Pixel pixel) {
    return pixel >> 24;
}
constexpr Pixel argb(uint32_t alpha, uint32_t red, uint32_t green, uint32_t blue) {
    return alpha << 24 | red << 16 | green << 8 | blue;
}
constexpr Pixel grey(uint32_t level) {
    return kOpaque | level * 0x010101;
}
constexpr uint32_t brightnessOf(Pixel pixel) {
    return ((pixel >> 16 & 0xFF) * 77 + (pixel >> 8 & 0xFF) * 150 + (pixel & 0xFF) * 29 + 128) >> 8;
}

// Which alpha values may occur. It lets a blit take the cheapest route.
enum class Opacity : uint8_t {
    Opaque,   // 255
    Masked,   // 0 and 255
    Blended,  // any
};

Opacity opacityOf(std::span<const Pixel> pixels);

// Rows of pixels from the top down, with no padding.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Bitmap() = default;
    Bitmap(int width, int height, Pixel colour = 0)
        : width(width), height(height), pixels(static_cast<size_t>(width) * height, colour) {}

    Rect bounds() const { return {0, 0, width, height}; }
    Pixel* row(Coordinate y) { return pixels.data() + y * width; }
    const Pixel* row(Coordinate y) const { return pixels.data() + y * width; }
    Pixel& at(Coordinate x, Coordinate y) { return row(y)[x]; }
    Pixel at(Coordinate x, Coordinate y) const { return row(y)[x]; }
    bool operator==(const Bitmap&) const = default;
};

// Each pixel becomes a square block.
Bitmap magnified(const Bitmap& bitmap, int factor);
// Does the same for a part of the bitmap, onto its place in one that is `factor` times as large.
void magnifyOnto(Bitmap& large, const Bitmap& bitmap, const Rect& part, int factor);

}  // namespace softkey
