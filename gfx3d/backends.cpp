#include "gfx3d/backends.h"

#include <utility>

namespace softkey::gfx3d {

Gpu& Backends::gpu() {
    if (!gpu_) gpu_ = Gpu::shared();
    return *gpu_;
}

bool Backends::tryOnGpu(const Gpu::Job& job, uint64_t& ticket) {
    if (gaveUp_) return false;
    try {
        ticket = gpu().run(job, ticket);
    } catch (const GpuError& error) {
        gaveUp_ = true;
        problem_ = std::string("3D is drawn at 1x, because ") + error.what();
    }
    return !gaveUp_;
}

std::optional<std::string> Backends::takeProblem() {
    return std::exchange(problem_, std::nullopt);
}

}  // namespace softkey::gfx3d
