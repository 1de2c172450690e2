#pragma once

#include "gfx3d/software/vertex.h"

namespace softkey::gfx3d {

// The planes at the sides stand this many times as far out as the viewport's edges. The scissor cuts more cheaply than
// they do, so they only keep coordinates within range.
inline constexpr float kGuardBand = 4;

// Gives a bit for each plane that a position in clip coordinates lies beyond.
uint32_t planesCrossedBy(const Vec4& position);

// Cuts a convex polygon down to what lies within these planes. New vertices get only a clip position and varyings.
void clipPolygon(std::vector<Vertex>& polygon, uint32_t planes);

}  // namespace softkey::gfx3d
