#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stdexcept>
#include <thread>

#include "jsr184/gl/commands.h"

namespace softkey::m3g {

class Device;

// OpenGL cannot be started, or has refused something. what() names the cause.
struct GpuError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Runs commands with OpenGL. The context lives on a thread of its own, where it cannot clash with a window's and
// never has to be switched. Nothing in it is guest state.
class Gpu {
public:
    struct Layer {
        Bitmap* pixels;
        int scale;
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

    Gpu();
    Gpu(const Gpu&) = delete;
    Gpu& operator=(const Gpu&) = delete;
    ~Gpu();

    // Draws over each layer's pixels. The result names the depth that it left; pass it with the frame's next job.
    uint64_t run(const Job& job, uint64_t ticket);

private:
    void call(std::function<void()> task);
    void serve();
    void stop();

    std::unique_ptr<Device> device_;
    std::mutex callers_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::function<void()> task_;
    std::exception_ptr failure_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace softkey::m3g
