#pragma once

#include "jsr184/render/throttle.h"
#include "jsr184/scene/math.h"

namespace softkey::m3g {

// Whether all of a box is beyond one of the planes of the view.
bool isOutsideView(const Box& box, const Mat4& toClip);

// Some consecutive triangles of a draw.
struct Part {
    uint32_t firstIndex = 0;
    uint32_t indexCount = 0;
    // How many viewports they could fill between them; never too few.
    float coverage = 0;
    Effort effort{};
};

// Takes triangles from this index on, until the draw has no more or their effort reaches Throttle::kLargestPart.
Part measurePart(const DrawCommand& draw, uint32_t firstIndex);

}  // namespace softkey::m3g
