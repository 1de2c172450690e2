#pragma once

#include "jsr184/gl/commands.h"

namespace softkey::m3g {

// Whether all of a box is beyond one of the planes of the view.
bool isOutsideView(const Box& box, const Mat4& toClip);

// How many viewports a draw's triangles could fill between them; never too few. A GPU cannot be interrupted, so this is
// what keeps a pile of huge triangles from stalling the host.
float coverageOf(const DrawCommand& draw);

}  // namespace softkey::m3g
