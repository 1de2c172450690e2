#pragma once

#include "base/bitmap.h"

namespace softkey::midp {

// How source pixels meet the target's.
enum class Blend : uint8_t {
    Replace,      // as they are, alpha included
    IgnoreAlpha,  // made opaque
    Mask,         // each is opaque or invisible
    OverOpaque,   // Porter-Duff "source over", where the target is known to be opaque
    Over,         // "source over" on any target
};

constexpr Blend blendFor(Opacity source, Opacity target) {
    if (source == Opacity::Opaque) return Blend::Replace;
    if (source == Opacity::Masked) return Blend::Mask;
    return target == Opacity::Opaque ? Blend::OverOpaque : Blend::Over;
}

// "Source over", with each channel rounded to the nearest.
Pixel over(Pixel source, Pixel target);

// Rows lie a stride apart, counted in pixels. Source and target must not overlap.
void blendRows(Blend blend, Pixel* target, Coordinate targetStride, const Pixel* source, Coordinate sourceStride,
               Coordinate width, Coordinate height);
void fillRows(Blend blend, Pixel* target, Coordinate stride, Pixel colour, Coordinate width, Coordinate height);

}  // namespace softkey::midp
