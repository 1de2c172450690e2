#pragma once

#include "base/bitmap.h"

namespace softkey::gfx3d {

// The levels below a picture. Each has half the sides of the one before, and the last is one pixel.
using Mipmaps = std::vector<Bitmap>;

Mipmaps mipmapsOf(const Bitmap& picture);

}  // namespace softkey::gfx3d
