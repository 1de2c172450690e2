#pragma once

#include <stdexcept>

#include "gfx3d/commands.h"
#include "gfx3d/enhancements.h"

namespace softkey::gfx3d {

// OpenGL cannot be started, or has refused something. what() names the cause.
struct GpuError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Runs commands with OpenGL, for any thread. Nothing in it is guest state.
class Gpu {
public:
    struct Layer {
        Bitmap* pixels;
        int scale;
        Enhancements enhancements;
    };
    struct Job {
        // Commands that have run already, from which the depth can be made again.
        std::span<const Command> history;
        std::span<const Command> pending;
        // Where the frame lies on the 1x pixels.
        Rect area;
        bool hasAlpha;
        std::vector<Layer> layers;
    };

    // The one that all phones share. It starts when first asked for, and stops with its last user.
    static std::shared_ptr<Gpu> shared();

    virtual ~Gpu() = default;

    // Draws over each layer's pixels. The result names the depth that it left; pass it with the frame's next job.
    virtual uint64_t run(const Job& job, uint64_t ticket) = 0;
};

}  // namespace softkey::gfx3d
