#pragma once

// The API's numbers. They become floats on their way to the screen, so that a picture gains from a higher resolution.

#include <span>

#include "gfx3d/math.h"

namespace softkey::micro3d {

using gfx3d::Color;
using gfx3d::Mat3;
using gfx3d::Mat4;
using gfx3d::Vec2;
using gfx3d::Vec3;
using gfx3d::Vec4;

// It stands for 1.0, and also for a full turn.
inline constexpr int32_t kOne = 4096;
// Frame numbers have 16 bits after the point.
inline constexpr int32_t kOneFrame = 1 << 16;
// Three rows of four. The last column is a translation in whole units.
inline constexpr size_t kMatrixSize = 12;

int32_t fixedSine(int32_t angle);
int32_t fixedCosine(int32_t angle);
// Rounds to the nearest, and gives at most 65535.
int32_t roundedRoot(uint32_t value);

Mat4 matrixFrom(std::span<const int32_t, kMatrixSize> values);
// Gives the cosine and the sine.
Vec2 directionAt(double angle);
// Gives zeros for a vector that has no direction.
Vec3 unitOf(const Vec3& vector);

}  // namespace softkey::micro3d
