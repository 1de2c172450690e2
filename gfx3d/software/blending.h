#pragma once

#include "gfx3d/software/fragments.h"
#include "gfx3d/software/target.h"

namespace softkey::gfx3d {

// The last stage: blends the fragments that are alive into the target, and writes their depth.
void writeFragments(Fragments fragments, const Compositing& compositing, const Target& target);

}  // namespace softkey::gfx3d
