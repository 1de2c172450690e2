#pragma once

// Writes Mascot Capsule's files in their plainest encodings, where every field is whole bytes.

#include "oem/micro3d/data/actions.h"
#include "oem/micro3d/data/model.h"

namespace softkey::mascot {

// The model must have normals, and polygons both with a texture and without.
Bytes mbacOf(micro3d::Model model);
// Every track must have a key.
Bytes mtraOf(const std::vector<micro3d::Action>& actions);
// The picture may have 256 colours, and its width is a multiple of four. Black gets index 0, which is the colour key.
Bytes bmpOf(const Bitmap& picture);

}  // namespace softkey::mascot
