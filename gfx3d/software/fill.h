#pragma once

#include "gfx3d/software/target.h"
#include "gfx3d/software/triangle.h"

namespace softkey::gfx3d {

// Draws the pixels of a triangle. The colours are those of its corners, from the top down.
void fillTriangle(const Triangle& triangle, const std::array<Vec4, 3>& colors, const DrawCommand& draw,
                  const Target& target);

}  // namespace softkey::gfx3d
