#include "jsr184/scene/math.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/type_ptr.hpp>

#include "base/strict_math.h"
#include "jsr184/scene/rules.h"

namespace softkey::m3g {

Quat rotation(float angle, Vec3 axis) {
    if (angle == 0) return kNoRotation;
    require(axis != Vec3(0), "the axis of rotation is zero");
    return rotationInRadians(glm::radians(double{angle}), glm::normalize(glm::dvec3(axis)));
}

Quat rotationInRadians(double angle, const glm::dvec3& axis) {
    return Quat(glm::dquat(strict::cos(angle / 2), axis * strict::sin(angle / 2)));
}

Vec4 angleAndAxis(const Quat& rotation) {
    const glm::dvec3 axis(rotation.x, rotation.y, rotation.z);
    const double sine = glm::length(axis);
    if (sine == 0) return {0, 0, 0, 1};
    return {glm::degrees(2 * strict::atan2(sine, double{rotation.w})), axis / sine};
}

Quat unitQuat(const Quat& quaternion) {
    return Quat(glm::normalize(glm::dquat(quaternion)));
}

std::optional<Mat4> tryInverse(const Mat4& matrix) {
    // The determinant of a valid float matrix can be far outside the range of a float.
    const glm::dmat4 wide(matrix);
    if (glm::determinant(wide) == 0) return std::nullopt;
    return Mat4(glm::inverse(wide));
}

Mat4 inverse(const Mat4& matrix) {
    if (const auto result = tryInverse(matrix)) return *result;
    throw vm::ArithmeticError("the transformation cannot be inverted");
}

Mat3 normalMatrix(const Mat4& matrix) {
    const glm::dmat3 wide{Mat3(matrix)};
    const glm::dmat3 cofactors(cross(wide[1], wide[2]), cross(wide[2], wide[0]), cross(wide[0], wide[1]));
    const double size = length(cofactors[0]) + length(cofactors[1]) + length(cofactors[2]);
    if (size == 0) return Mat3(1);
    return Mat3(cofactors * ((dot(wide[0], cofactors[0]) < 0 ? -3 : 3) / size));
}

Mat4 scaleThenMove(Vec3 scale, Vec3 offset) {
    return {{scale.x, 0, 0, 0}, {0, scale.y, 0, 0}, {0, 0, scale.z, 0}, {offset, 1}};
}

Mat4 fromRows(std::span<const float> rows) {
    requireLength(rows, 16);
    return glm::transpose(glm::make_mat4(rows.data()));
}

void toRows(const Mat4& matrix, std::span<float> rows) {
    requireLength(rows, 16);
    const Mat4 transposed = glm::transpose(matrix);
    std::copy_n(glm::value_ptr(transposed), 16, rows.begin());
}

int32_t roundToInt(double value) {
    if (std::isnan(value)) return 0;
    return static_cast<int32_t>(std::clamp<double>(std::floor(value + 0.5), INT32_MIN, INT32_MAX));
}

uint8_t unitToByte(float value) {
    return std::clamp(roundToInt(value * 255.0), 0, 255);
}

}  // namespace softkey::m3g
