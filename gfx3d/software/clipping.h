#pragma once

#include "gfx3d/software/lanes.h"
#include "gfx3d/software/vertex.h"

namespace softkey::gfx3d {

// The planes at the sides stand this many times as far out as the viewport's edges. The scissor cuts more cheaply than
// they do, so they only keep coordinates within range.
inline constexpr float kGuardBand = 4;

// Gives a bit for each plane that a position in clip coordinates lies beyond: the low planes of x, y and z, and from
// kFirstHighPlane on their high planes. NaN is beyond both.
inline constexpr int kFirstHighPlane = kLanes;
inline uint32_t planesCrossedBy(Floats position) {
    constexpr uint32_t kAllPlanes = 0b0111'0111;
    const Floats limits = Floats{kGuardBand, kGuardBand, 1, 0} * position[3];
    return kAllPlanes & ~(bitsOf(position >= -limits) | bitsOf(position <= limits) << kFirstHighPlane);
}

// Cuts a convex polygon down to what lies within these planes. New vertices get only a clip position and varyings.
void clipPolygon(std::vector<Vertex>& polygon, uint32_t planes);

}  // namespace softkey::gfx3d
