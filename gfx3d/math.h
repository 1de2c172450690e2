#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "base/bitmap.h"

namespace softkey::gfx3d {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Mat3 = glm::mat3;
using Mat4 = glm::mat4;

using Color = Pixel;
inline constexpr Color kAlphaMask = 0xFF000000;
inline constexpr Color kRgbMask = 0x00FFFFFF;

// Gives red, green, blue and alpha, each from 0 to 1.
inline Vec4 unpackColor(Color color) {
    return Vec4(color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF, color >> 24) / 255.0F;
}

}  // namespace softkey::gfx3d
