#pragma once

// Ways to enlarge a phone's picture for the window. They run on the processor, so they need no OpenGL.

#include "base/bitmap.h"

namespace softkey::host {

// Enlarges it, and turns stairs of pixels into slopes and curves.
Bitmap upscalePixelArt(const Bitmap& picture, int factor);
// The same for a picture's Nx layer. Where that has finer detail than the picture, such as 3D or text, it is kept.
Bitmap upscalePixelArt(const Bitmap& picture, const Bitmap& layer);

// Each square of `zoom` pixels becomes a cell of a colour LCD: a red, a green and a blue stripe, and a dark gap below.
// A cell gives off this share of its colour's light, whatever the colour.
inline constexpr double kLcdBrightness = 0.8;
void imitateLcd(Bitmap& enlarged, int zoom);

}  // namespace softkey::host
