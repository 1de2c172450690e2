#pragma once

// The reference back end. It draws the 1x picture, and gives the same bits with every compiler and processor.
//
// A triangle goes through these files in turn:
//   vertex_stage, lighting   place its corners on the screen, and give them colours and texture coordinates
//   rasteriser, clipping     drop it if it cannot show, and cut it at the near and far planes
//   triangle, fill           find its pixels, four at a time, and test their depth
//   sampling, shading        colour those that are left
//   blending                 writes them to the target

#include "gfx3d/software/target.h"

namespace softkey::gfx3d {

void rasterise(std::span<const Command> commands, Target target);

}  // namespace softkey::gfx3d
