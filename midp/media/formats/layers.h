#pragma once

#include <vector>

#include "midp/media/formats/clip.h"

namespace softkey::midp {

struct Layer {
    Time start;
    ClipPointer clip;
};

// Clips that sound together, each from its own start. It lasts until all have ended.
ClipPointer layeredClip(ClipInfo info, std::vector<Layer> layers);

}  // namespace softkey::midp
