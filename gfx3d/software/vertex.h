#pragma once

#include <array>

#include "gfx3d/vertex_arrays.h"

namespace softkey::gfx3d {

// Corners snap to this fraction of a pixel.
inline constexpr int kSubpixelBits = 8;
inline constexpr int kSubpixels = 1 << kSubpixelBits;

struct ScreenPoint {
    // In subpixels, from the centre of the frame's top left pixel.
    int32_t x;
    int32_t y;
    // In steps of the depth buffer.
    float depth;
    float inverseW;
};

// What varies smoothly over a triangle.
struct Varyings {
    Vec4 frontColor;
    Vec4 backColor;
    // Each is s, t and their divisor q.
    std::array<Vec3, kTextureUnits> texCoords;
    float eyeZ;
};

struct Vertex {
    Vec4 clipPosition;
    // See planesCrossedBy. The point is of no use unless there are none.
    uint32_t planesCrossed;
    ScreenPoint point;
    Varyings varyings;
};

}  // namespace softkey::gfx3d
