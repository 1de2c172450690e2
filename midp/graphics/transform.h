#pragma once

#include <optional>

#include "base/geometry.h"

namespace softkey::midp {

// The values are those of Sprite's TRANS_ constants, whose bits say: flip the source's rows (1), flip its columns (2),
// then swap the axes (4).
enum class Transform : uint8_t { None, MirrorRot180, Mirror, Rot180, MirrorRot270, Rot90, Rot270, MirrorRot90 };

constexpr bool flipsY(Transform transform) {
    return (static_cast<int>(transform) & 1) != 0;
}
constexpr bool flipsX(Transform transform) {
    return (static_cast<int>(transform) & 2) != 0;
}
constexpr bool swapsAxes(Transform transform) {
    return (static_cast<int>(transform) & 4) != 0;
}

constexpr std::optional<Transform> transformNumbered(int number) {
    return number >= 0 && number < 8 ? std::optional(static_cast<Transform>(number)) : std::nullopt;
}

// Reads a Nokia DirectGraphics manipulation, which rotates anticlockwise and then flips the result.
constexpr std::optional<Transform> transformOfManipulation(int manipulation) {
    constexpr int kFlipHorizontal = 0x2000;
    constexpr int kFlipVertical = 0x4000;
    constexpr Transform kRotations[] = {Transform::None, Transform::Rot270, Transform::Rot180, Transform::Rot90};
    const int degrees = manipulation & ~(kFlipHorizontal | kFlipVertical);
    if (degrees < 0 || degrees > 270 || degrees % 90 != 0) return std::nullopt;
    const Transform rotation = kRotations[degrees / 90];
    int bits = static_cast<int>(rotation);
    if (manipulation & kFlipHorizontal) bits ^= swapsAxes(rotation) ? 1 : 2;
    if (manipulation & kFlipVertical) bits ^= swapsAxes(rotation) ? 2 : 1;
    return static_cast<Transform>(bits);
}

// The size that a region has after the transform.
constexpr Point sizeAfter(Transform transform, const Rect& region) {
    return swapsAxes(transform) ? Point{region.height, region.width} : Point{region.width, region.height};
}

}  // namespace softkey::midp
