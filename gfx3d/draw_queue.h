#pragma once

#include <unordered_set>

#include "gfx3d/backends.h"
#include "gfx3d/software/target.h"

namespace softkey {
class Archive;
}

namespace softkey::gfx3d {

// The commands of one frame, and the depth that they have left. It is plain data, so a copy carries on as the original
// would.
//
// OpenGL's depth buffer is never read back. The commands that filled it are kept instead, and are run again without
// colour if that buffer has since served another phone or another moment.
class DrawQueue {
public:
    DrawQueue(std::shared_ptr<Backends> backends, const FrameFormat& format);

    // Drops all commands and begins another frame, with empty depth, in the memory of this one.
    void restart(const FrameFormat& format);
    const FrameFormat& format() const { return format_; }

    void add(Command command, Effort effort = {});
    bool hasPendingCommands() const { return firstPending_ < commands_.size(); }
    std::span<const Command> pendingCommands() const { return std::span(commands_).subspan(firstPending_); }
    // Runs the pending commands on the 1x pixels, and on a layer of `scale` times their size if there is one.
    void run(Bitmap& pixels, Bitmap* layer, int scale);

    // Whether the commands hold so much memory that they should be run and forgotten.
    bool isOverfull() const;

    // A state holds the format and the software's depth, whoever drew. The pending commands are left to the caller.
    void serialize(Archive& archive);

private:
    // A copy's layer then lacks their depth. The software's 1x depth does not depend on them.
    void forgetHistory();
    bool drawsWithOpenGl() const { return backends_->for1x() == Backend::OpenGl && !hasLoadedDepth_; }
    std::vector<float> softwareDepths() const;
    void countMemoryOf(const DrawCommand& draw);

    std::shared_ptr<Backends> backends_;
    FrameFormat format_;
    // Those before `firstPending_` are the history.
    std::vector<Command> commands_;
    size_t firstPending_ = 0;
    DepthBuffer depth_;
    // OpenGL cannot be given the depth of a state, so the software draws alone until that depth is cleared.
    bool hasLoadedDepth_ = false;
    // Names OpenGL's depth buffers as this frame last left them.
    uint64_t ticket_ = 0;
    std::unordered_set<const void*> counted_;
    size_t heldBytes_ = 0;
    Effort heldEffort_{};
};

}  // namespace softkey::gfx3d
