#pragma once

#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <optional>
#include <span>

#include "gfx3d/math.h"

namespace softkey::m3g {

using gfx3d::Color;
using gfx3d::kAlphaMask;
using gfx3d::kRgbMask;
using gfx3d::Mat3;
using gfx3d::Mat4;
using gfx3d::unpackColor;
using gfx3d::Vec2;
using gfx3d::Vec3;
using gfx3d::Vec4;
using Quat = glm::quat;

inline constexpr Mat4 kIdentity{1.0F};
inline constexpr Quat kNoRotation{1, 0, 0, 0};

struct Box {
    Vec3 low{0};
    Vec3 high{0};
};

// The angle is in degrees. A zero axis is an error unless the angle is zero too.
Quat rotation(float angle, Vec3 axis);
// The axis must have unit length.
Quat rotationInRadians(double angle, const glm::dvec3& axis);
// Gives (angle, x, y, z).
Vec4 angleAndAxis(const Quat& rotation);
// Copes with any magnitude. Zero becomes no rotation.
Quat unitQuat(const Quat& quaternion);

std::optional<Mat4> tryInverse(const Mat4& matrix);
// Raises ArithmeticException for a singular matrix.
Mat4 inverse(const Mat4& matrix);
// What transforms normals, up to a positive factor. It exists for singular matrices too.
Mat3 normalMatrix(const Mat4& matrix);
Mat4 scaleThenMove(Vec3 scale, Vec3 offset);

Mat4 fromRows(std::span<const float> rows);
void toRows(const Mat4& matrix, std::span<float> rows);

// These saturate, and take NaN for zero.
int32_t roundToInt(double value);
uint8_t unitToByte(float value);

}  // namespace softkey::m3g
