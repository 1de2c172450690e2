#include "midp/graphics/blend.h"

#include <doctest/doctest.h>

#include <random>

namespace softkey::midp {
namespace {

Pixel blendedAlone(Blend blend, Pixel source, Pixel target) {
    if (blend == Blend::Replace) return source;
    return blend == Blend::IgnoreAlpha ? source | kOpaque : over(source, target);
}

TEST_CASE("rows of any width blend as single pixels do, and leave their neighbours alone") {
    std::mt19937 random(1);
    for (const Blend blend : {Blend::Replace, Blend::IgnoreAlpha, Blend::Mask, Blend::OverOpaque, Blend::Over}) {
        for (int width = 1; width <= 50; ++width) {
            Bitmap source(width, 2);
            Bitmap drawn(width + 2, 2);
            for (Pixel& pixel : source.pixels) {
                pixel = random();
                if (blend == Blend::Mask) pixel = pixel & 1 ? pixel | kOpaque : pixel & ~kOpaque;
            }
            for (Pixel& pixel : drawn.pixels) pixel = random() | (blend == Blend::OverOpaque ? kOpaque : 0);
            Bitmap filled = drawn;
            Bitmap expectedDrawn = drawn;
            Bitmap expectedFilled = drawn;
            for (int y = 0; y < 2; ++y) {
                for (int x = 0; x < width; ++x) {
                    expectedDrawn.at(x + 1, y) = blendedAlone(blend, source.at(x, y), drawn.at(x + 1, y));
                    expectedFilled.at(x + 1, y) = blendedAlone(blend, source.at(0, 0), drawn.at(x + 1, y));
                }
            }
            blendRows(blend, &drawn.at(1, 0), drawn.width, source.row(0), width, width, 2);
            fillRows(blend, &filled.at(1, 0), filled.width, source.at(0, 0), width, 2);
            CHECK(drawn == expectedDrawn);
            CHECK(filled == expectedFilled);
        }
    }
}

}  // namespace
}  // namespace softkey::midp
