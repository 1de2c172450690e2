#pragma once

#include <optional>
#include <string>

#include "gfx3d/backend.h"
#include "gfx3d/gpu.h"

namespace softkey::gfx3d {

// Says who draws one phone's 1x picture, and starts OpenGL when it is first needed. The host provides it as a service.
// It is not guest state.
class Backends : public std::enable_shared_from_this<Backends> {
public:
    explicit Backends(Backend for1x = Backend::Software) : for1x_(for1x) {}

    Backend for1x() const { return for1x_; }
    // Raises GpuError if OpenGL cannot be started.
    Gpu& gpu();

    // Has OpenGL run a job that the guest cannot see. False if it cannot; it is then never asked again.
    bool tryOnGpu(const Gpu::Job& job, uint64_t& ticket);
    // Why `tryOnGpu` gave up, the first time that this is asked.
    std::optional<std::string> takeProblem();

    Enhancements enhancements;

private:
    Backend for1x_;
    std::shared_ptr<Gpu> gpu_;
    bool gaveUp_ = false;
    std::optional<std::string> problem_;
};

}  // namespace softkey::gfx3d
