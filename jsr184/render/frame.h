#pragma once

#include <list>
#include <unordered_set>

#include "jsr184/render/throttle.h"
#include "midp/graphics/surface.h"

namespace softkey::m3g {

class Gpu;

// The 3D drawing on one target, from binding to release. Commands wait here until the pixels are wanted.
//
// The depth buffer is never read back. The commands that filled it are kept instead, and are run again without
// colour if the GPU's buffer has since served another phone or another moment. That makes a frame plain data.
class Frame final : public midp::DeferredDrawing {
public:
    struct Format {
        // The part of the target that may be drawn on.
        Rect area;
        bool hasDepth = true;
        bool hasAlpha = false;
    };

    Frame(std::shared_ptr<Gpu> gpu, const Format& format);

    // Drops all commands and begins another frame, in the memory of this one.
    void restart(const Format& format);

    const Format& format() const { return format_; }
    // A command that the throttle does not allow yet joins the backlog, which `resolve` leaves alone.
    void add(Command command, Effort effort);
    bool hasBacklog() const { return !backlog_.empty(); }
    void admitBacklog();
    bool hasPendingCommands() const { return firstPending_ < commands_.size(); }

    // Runs the pending commands.
    void resolve(midp::Surface& surface) override;
    void resolve(Bitmap& pixels, Bitmap* layer = nullptr, int scale = 1);

    // Whether the pending commands have become as much as should run in one go.
    bool isDue() const { return pendingEffort_ > Throttle::kLargestBurst; }
    // Whether the commands hold so much memory or work that they should be resolved and forgotten.
    bool isOverfull() const;
    // Only the GPU then has the depth, so a restore loses it.
    void forgetResolvedCommands();

    Throttle throttle;

private:
    void admit(Command command, Effort effort);
    void retain(const DrawCommand& draw);

    std::shared_ptr<Gpu> gpu_;
    Format format_;
    std::vector<Command> commands_;
    size_t firstPending_ = 0;
    std::list<std::pair<Command, Effort>> backlog_;
    // Names the depth buffers as this frame last left them.
    uint64_t ticket_ = 0;
    std::unordered_set<const void*> retained_;
    size_t retainedBytes_ = 0;
    Effort heldEffort_{};
    Effort pendingEffort_{};
};

}  // namespace softkey::m3g
