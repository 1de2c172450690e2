#include "oem/micro3d/fixed_point.h"

#include <cmath>
#include <numbers>

#include "base/strict_math.h"

namespace softkey::micro3d {
namespace {

constexpr double kRadiansPerStep = 2 * std::numbers::pi / kOne;

}  // namespace

int32_t fixedSine(int32_t angle) {
    return static_cast<int32_t>(std::lround(strict::sin((angle & (kOne - 1)) * kRadiansPerStep) * kOne));
}

int32_t fixedCosine(int32_t angle) {
    return fixedSine(angle % kOne + kOne / 4);
}

int32_t roundedRoot(uint32_t value) {
    return std::min<int32_t>(static_cast<int32_t>(std::lround(std::sqrt(static_cast<double>(value)))), UINT16_MAX);
}

Mat4 matrixFrom(std::span<const int32_t, kMatrixSize> values) {
    Mat4 matrix(1);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column) {
            matrix[column][row] = static_cast<float>(values[row * 4 + column]) / (column < 3 ? kOne : 1);
        }
    }
    return matrix;
}

Vec2 directionAt(double angle) {
    return {strict::cos(angle * kRadiansPerStep), strict::sin(angle * kRadiansPerStep)};
}

Vec3 unitOf(const Vec3& vector) {
    const float length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? vector / length : Vec3(0);
}

}  // namespace softkey::micro3d
