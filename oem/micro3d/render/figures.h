#pragma once

#include "oem/micro3d/data/figure.h"
#include "oem/micro3d/render/shapes.h"

namespace softkey::micro3d {

// A polygon whose texture is not among these is left out.
void addFigure(Shapes& shapes, const Figure& figure, std::span<Texture* const> textures);

}  // namespace softkey::micro3d
