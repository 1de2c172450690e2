#pragma once

#include "gfx3d/commands.h"
#include "gfx3d/software/fragments.h"

namespace softkey::gfx3d {

// Sets each fragment's texel, with the texture's wrapping and filters.
void sampleTexture(Fragments fragments, const Triangle& triangle, const DrawCommand::Texture& texture, int unit);

}  // namespace softkey::gfx3d
