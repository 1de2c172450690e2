#pragma once

#include "gfx3d/software/lanes.h"
#include "gfx3d/software/lighting.h"

namespace softkey::gfx3d {

// Works out the vertices of one draw, each once and only as far as is needed: many belong to no triangle that shows.
class VertexStage {
public:
    // It outlives a stage only to spare allocations.
    struct Storage {
        enum class Progress : uint8_t { None, Placed, Shaded };

        std::vector<Progress> progress;
        std::vector<Vertex> vertices;
    };

    VertexStage(const DrawCommand& draw, Storage& storage);

    // The vertex, whose varyings may not be set yet.
    const Vertex& placed(int index) {
        if (progress_[index - draw_.lowestIndex] == Progress::None) place(index);
        return vertices_[index - draw_.lowestIndex];
    }
    // Sets the varyings of a placed vertex.
    void needVaryings(int index) {
        if (progress_[index - draw_.lowestIndex] != Progress::Shaded) shade(index);
    }

    ScreenPoint project(const Vec4& clipPosition) const;

private:
    using Progress = Storage::Progress;

    void place(int index);
    void shade(int index);

    const DrawCommand& draw_;
    std::span<Progress> progress_;
    std::span<Vertex> vertices_;
    std::optional<VertexLighting> lighting_;
    // From normalised device coordinates to those of a ScreenPoint.
    Floats scale_;
    Floats offset_;
};

}  // namespace softkey::gfx3d
