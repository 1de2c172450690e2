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
    magnifyOnto(result, bitmap, bitmap.bounds(), factor);
    return result;
}

void magnifyOnto(Bitmap& large, const Bitmap& bitmap, const Rect& part, int factor) {
    for (Coordinate y = part.y; y < part.bottom(); ++y) {
        const Pixel* from = bitmap.row(y) + part.x;
        Pixel* first = large.row(y * factor) + part.x * factor;
        for (Coordinate x = 0; x < part.width; ++x) std::fill_n(first + x * factor, factor, from[x]);
        for (Coordinate copy = 1; copy < factor; ++copy) {
            std::copy_n(first, part.width * factor, first + copy * large.width);
        }
    }
}

}  // namespace softkey
