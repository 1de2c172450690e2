#include "base/bitmap.h"

namespace softkey {

Opacity opacityOf(std::span<const Pixel> pixels) {
    Pixel common = kOpaque;
    for (const Pixel pixel : pixels) {
        if (alphaOf(pixel) - 1 < 254) return Opacity::Blended;
        common &= pixel;
    }
    return common == kOpaque ? Opacity::Opaque : Opacity::Masked;
}

Bitmap magnified(const Bitmap& bitmap, int factor) {
    Bitmap result(bitmap.width * factor, bitmap.height * factor);
    for (int y = 0; y < bitmap.height; ++y) {
        Pixel* first = result.row(y * factor);
        for (int x = 0; x < bitmap.width; ++x) std::fill_n(first + x * factor, factor, bitmap.at(x, y));
        for (int copy = 1; copy < factor; ++copy) std::copy_n(first, result.width, result.row(y * factor + copy));
    }
    return result;
}

}  // namespace softkey
