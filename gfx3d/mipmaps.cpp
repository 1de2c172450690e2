#include "gfx3d/mipmaps.h"

namespace softkey::gfx3d {
namespace {

Pixel average(Pixel a, Pixel b, Pixel c, Pixel d) {
    // Every other channel has room for a sum of four.
    const auto averageOfTwoChannels = [&](int shift) {
        constexpr Pixel kMask = 0x00FF00FF;
        const Pixel sum = (a >> shift & kMask) + (b >> shift & kMask) + (c >> shift & kMask) + (d >> shift & kMask);
        return ((sum + 0x00020002) >> 2 & kMask) << shift;
    };
    return averageOfTwoChannels(0) | averageOfTwoChannels(8);
}

Bitmap halved(const Bitmap& large) {
    Bitmap small(std::max(large.width / 2, 1), std::max(large.height / 2, 1));
    const int toRight = large.width > 1 ? 1 : 0;
    const int toBelow = large.height > 1 ? large.width : 0;
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x) {
            const Pixel* block = large.row(2 * y) + 2 * x;
            small.at(x, y) = average(block[0], block[toRight], block[toBelow], block[toBelow + toRight]);
        }
    }
    return small;
}

}  // namespace

Mipmaps mipmapsOf(const Bitmap& picture) {
    Mipmaps levels;
    for (const Bitmap* last = &picture; last->pixels.size() > 1;) last = &levels.emplace_back(halved(*last));
    return levels;
}

}  // namespace softkey::gfx3d
