#pragma once

// The stages that give fragments their colour, in the order in which they run.

#include "gfx3d/commands.h"
#include "gfx3d/software/fragments.h"

namespace softkey::gfx3d {

// Starts from the colours at the triangle's corners.
void interpolateColor(Fragments fragments, const std::array<Vec4, 3>& corners);
// Combines the colour with the texel.
void applyTextureFunction(Fragments fragments, const DrawCommand::Texture& texture);
void testAlpha(Fragments fragments, float threshold);
void applyFog(Fragments fragments, const Triangle& triangle, const Fogging& fog);

}  // namespace softkey::gfx3d
