#pragma once

#include <cstdint>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <optional>
#include <span>

#include "base/bitmap.h"

namespace softkey::m3g {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Mat3 = glm::mat3;
using Mat4 = glm::mat4;
using Quat = glm::quat;

using Color = Pixel;
inline constexpr Color kAlphaMask = 0xFF000000;
inline constexpr Color kRgbMask = 0x00FFFFFF;

inline constexpr Mat4 kIdentity{1.0F};
inline constexpr Quat kNoRotation{1, 0, 0, 0};

struct Box {
    Vec3 low{0};
    Vec3 high{0};
};

// The angle is in degrees. A zero axis is an error unless the angle is zero too.
Quat rotation(float angle, Vec3 axis);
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

Vec4 unpackColor(Color color);

}  // namespace softkey::m3g
