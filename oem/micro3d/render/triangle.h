#pragma once

#include <array>

#include "oem/micro3d/data/model.h"
#include "oem/micro3d/data/texture.h"

namespace softkey::micro3d {

struct Corner {
    // It is in view space until it is projected. After that, x and y are pixels of the surface.
    Vec3 position;
    Vec2 texel;
    // The x and y of the unit normal in view space, which find its place on a sphere map.
    Vec2 normal;
    float shade;
};

// All that makes triangles need separate commands.
struct Material {
    Texture* texture = nullptr;
    Texture* sphereMap = nullptr;
    Blend blend = Blend::Replace;
    bool usesColorKey = false;

    bool operator==(const Material&) const = default;
};

// Every shape ends as these: lit, clipped and on the screen.
struct Triangle {
    // The pixels of `clip` that it may cover.
    Rect boundsWithin(const Rect& clip) const;
    // It is positive if the corners run clockwise on the screen.
    float signedArea() const;

    std::array<Corner, 3> corners;
    Material material;
    Color color;
    // Of the whole shape, by which it is sorted.
    float depth;
};

}  // namespace softkey::micro3d
