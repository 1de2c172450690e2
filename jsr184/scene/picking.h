#pragma once

#include <array>

#include "jsr184/scene/world.h"

namespace softkey::m3g {

// What a RayIntersection holds.
struct Hit {
    Node* node = nullptr;
    int32_t submesh = 0;
    // In lengths of the ray's direction.
    float distance = 0;
    Vec3 origin{0};
    Vec3 direction{0, 0, 1};
    Vec3 normal{0, 0, 1};
    std::array<Vec2, kTextureUnits> texCoords{};
};

// The nearest mesh along a ray in the group's coordinates.
std::optional<Hit> pick(Group& group, int32_t scope, Vec3 origin, Vec3 direction, Work& work);
// The nearest mesh or scaled sprite behind a point of the viewport, whose top left is (0, 0) and bottom right (1, 1).
std::optional<Hit> pick(Group& group, int32_t scope, Vec2 point, const Camera& camera, Work& work);

}  // namespace softkey::m3g
