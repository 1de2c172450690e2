#pragma once

#include <string_view>

#include "samples/racer/assets/art.h"

namespace softkey::racer {

// Textures.
Bitmap asphaltTexture();
Bitmap grassTexture();
Bitmap chequerTexture();
Bitmap crowdTexture();
Bitmap skyTexture();
Bitmap shadowTexture();
Bitmap chevronTexture();
Bitmap signTexture(std::string_view text, Vec3 ink, Vec3 paper);

// For the screen: outlined text on nothing, in cells of 4 by 6 `unit`s if `spaced`.
Bitmap titlePicture(std::string_view text, float unit, bool spaced, Vec3 top, Vec3 bottom);
Bitmap iconPicture();

}  // namespace softkey::racer
