#pragma once

#include "gfx3d/software/colors.h"
#include "gfx3d/software/triangle.h"

namespace softkey::gfx3d {

// Four pixels of a row, on their way through the stages. Each stage takes many groups in one short loop, which was
// picked for the draw's settings, so that no pixel has to ask what those are.
struct FragmentGroup {
    // Which lanes are to be drawn. The others are worked on too, and hold nonsense.
    Ints alive;
    Floats depth;
    // Corrected for perspective.
    Weights weights;
    Floats w;
    Colors color;
    // For the texture unit that is at work: the place from 0 to 1, the mipmap level, and what was found there.
    Floats s;
    Floats t;
    int level;
    Colors texel;
    Pixel* pixels;
    float* depths;
};

using Fragments = std::span<FragmentGroup>;

}  // namespace softkey::gfx3d
