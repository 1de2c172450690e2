#pragma once

#include "jsr184/scene/math.h"

namespace softkey::host {

// The only transform that a glTF node can have: a scale, then a rotation, then a translation.
struct Placement {
    m3g::Vec3 translation{0};
    m3g::Quat rotation = m3g::kNoRotation;
    m3g::Vec3 scale{1};
};

// Any affine matrix is a placement times a rotation. That rotation is needed only if the matrix shears.
struct SplitMatrix {
    explicit SplitMatrix(const m3g::Mat4& matrix);

    bool shears() const { return inner != m3g::kNoRotation; }

    Placement outer;
    m3g::Quat inner = m3g::kNoRotation;
};

}  // namespace softkey::host
