#pragma once

#include <deque>

#include "gfx3d/draw_queue.h"
#include "jsr184/render/throttle.h"
#include "midp/graphics/surface.h"

namespace softkey::m3g {

// The 3D drawing on one target, from binding to release. Commands wait here until the throttle admits them and the
// pixels are wanted. A frame is plain data, so a checkpoint simply copies it.
class Frame final : public midp::DeferredDrawing {
public:
    using Format = gfx3d::FrameFormat;

    Frame(std::shared_ptr<gfx3d::Backends> backends, const Format& format) : queue_(std::move(backends), format) {}

    // Drops all commands and begins another frame, in the memory of this one.
    void restart(const Format& format);

    const Format& format() const { return queue_.format(); }
    // A command that the throttle does not allow yet joins the backlog, which `resolve` leaves alone.
    void add(gfx3d::Command command, Effort effort);
    bool hasBacklog() const { return !backlog_.empty(); }
    void admitBacklog();
    bool hasPendingCommands() const { return queue_.hasPendingCommands(); }

    // Runs the pending commands.
    void resolve(midp::Surface& surface) override;
    void resolve(Bitmap& pixels, Bitmap* layer = nullptr, int scale = 1);

    // Whether the pending commands have become as much work or memory as should wait.
    bool isDue() const { return pendingEffort_ > Throttle::kLargestBurst || queue_.isOverfull(); }

    void serialize(Archive& archive);

    Throttle throttle;

private:
    void admit(gfx3d::Command command, Effort effort);

    gfx3d::DrawQueue queue_;
    std::deque<std::pair<gfx3d::Command, Effort>> backlog_;
    Effort pendingEffort_{};
};

}  // namespace softkey::m3g
