#pragma once

#include <glm/ext/vector_int4_sized.hpp>
#include <optional>

#include "base/shared.h"
#include "gfx3d/math.h"

namespace softkey::gfx3d {

inline constexpr int kTextureUnits = 2;

// Every array has this one layout, whatever its role. Bytes keep their sign. A missing third component is 0, and a
// missing fourth is -1, which read as a colour is opaque.
using VertexValues = std::vector<glm::i16vec4>;
// Three for each triangle. The last is the vertex that flat shading takes its colour from.
using TriangleIndices = std::vector<uint16_t>;

// One property of each vertex: an array as it is stored, or computed values in the same units, or neither.
struct Attribute {
    enum Role { kPosition, kNormal, kColor, kTexCoord, kRoleCount = kTexCoord + kTextureUnits };

    // The range of a normal's integers is not centred on zero, so this is added to each component.
    static constexpr float kNormalBias = 0.5F;

    std::optional<Shared<VertexValues>> stored;
    std::shared_ptr<const std::vector<Vec4>> computed;

    bool present() const { return stored || computed; }
    Vec4 at(size_t vertex) const { return stored ? Vec4((**stored)[vertex]) : (*computed)[vertex]; }
};

}  // namespace softkey::gfx3d
