#pragma once

#include "gfx3d/software/lanes.h"
#include "gfx3d/software/lighting.h"

namespace softkey::gfx3d {

// Works out the vertices of one draw. All are placed, but varyings wait until a triangle that shows needs them.
class VertexStage {
public:
    // It outlives a stage only to spare allocations.
    struct Storage {
        std::vector<Vertex> vertices;
        std::vector<uint8_t> hasVaryings;
    };

    VertexStage(const DrawCommand& draw, Storage& storage);

    const Vertex& at(int index) const { return vertices_[index]; }
    void needVaryings(int index) {
        if (!hasVaryings_[index]) shade(index);
    }

    ScreenPoint project(const Vec4& clipPosition) const;

private:
    void placeAll();
    void shade(int index);

    const DrawCommand& draw_;
    std::span<Vertex> vertices_;
    std::span<uint8_t> hasVaryings_;
    std::optional<VertexLighting> lighting_;
    // From normalised device coordinates to those of a ScreenPoint.
    Floats scale_;
    Floats offset_;
};

}  // namespace softkey::gfx3d
