// How states hold the camera and lights of a Graphics3D, and a frame that is half drawn.

#include "jsr184/scene/serialization.h"

#include "jsr184/render/coverage.h"
#include "jsr184/render/renderer.h"

namespace softkey::m3g {
namespace {

// One burst may be pending when a call adds another, whose last command may overdraw the allowance.
constexpr Effort kMostPendingEffort = 4 * Throttle::kLargestBurst;

void serializeEffort(Archive& archive, const char* tag, Effort& effort) {
    double nanoseconds = effort.count();
    archive(tag, nanoseconds);
    archive.require(std::isfinite(nanoseconds), "an effort is not a number");
    effort = Effort(nanoseconds);
}

// No less than this was reckoned for the command when it was recorded, so a state cannot get round the throttle.
Effort leastEffortOf(const gfx3d::Command& command, Work& work) {
    const auto* draw = std::get_if<DrawCommand>(&command);
    if (!draw) return Throttle::kPerPixel * std::get<ClearCommand>(command).scissor.area();
    work.addElements(draw->indexCount / 3);
    const Part part = measurePart(*draw, draw->firstIndex);
    // The two triangles of a background image are reckoned by their scissor, and never parted.
    if (draw->indexCount == 6) return std::min(part.effort, Throttle::kPerPixel * draw->scissor.area());
    require(part.indexCount == draw->indexCount, "it is too much to draw at once");
    return part.effort;
}

}  // namespace

void Renderer::serialize(Archive& archive) {
    const auto placed = [&](auto& each) {
        archive("node", each.node);
        archive("toWorld", each.toWorld);
    };
    archive.group("camera", [&] { placed(camera); });
    archive.list("lights", lights, placed);
    archive("viewport", viewport);
    archive("origin", origin);
    archive("depthRange", depthRange);
    archive.require(lights.size() <= kMaxLightSlots, "it has too many lights");
    archive.require(viewport.width >= 0 && viewport.height >= 0, "the viewport's size is negative");
    checkRules(archive, [&] {
        setCamera(camera.node, camera.toWorld);
        setDepthRange(depthRange[0], depthRange[1]);
        // It is empty at first, and when a target's clip is.
        if (!viewport.empty()) setViewport(viewport);
    });
}

void Throttle::serialize(Archive& archive) {
    serializeEffort(archive, "allowance", allowance_);
    archive("earnedUntil", earnedUntil_);
    archive("setups", setups_);
    archive("freeSetups", freeSetups_, 0, kFreeSetups);
    archive.require(allowance_ <= kLargestBurst, "the allowance is too large");
    archive.require(setups_.size() <= kRememberedSetups && std::ranges::is_sorted(setups_),
                    "the setups are too many or out of order");
}

void Frame::serialize(Archive& archive) {
    queue_.serialize(archive);
    archive.require(std::max(format().area.width, format().area.height) <= kMaxViewportSide, "it is too large");
    archive("throttle", throttle);
    gfx3d::CommandSerializer serializeCommand(archive, format());

    std::vector<gfx3d::Command> pending(queue_.pendingCommands().begin(), queue_.pendingCommands().end());
    Work pendingWork;
    Effort total{};
    archive.list("pending", pending, [&](gfx3d::Command& command) {
        serializeCommand(command);
        if (!archive.isLoading()) return;
        Effort effort{};
        checkRules(archive, [&] { effort = leastEffortOf(command, pendingWork); });
        total += effort;
        archive.require(total <= kMostPendingEffort, "too much drawing is pending");
        queue_.add(std::move(command), effort);
    });
    serializeEffort(archive, "pendingEffort", pendingEffort_);
    pendingEffort_ = std::max(pendingEffort_, total);

    // A backlog comes from one call, so it has the limit of one.
    Work work;
    archive.list("backlog", backlog_, [&](std::pair<gfx3d::Command, Effort>& item) {
        serializeCommand(item.first);
        serializeEffort(archive, "effort", item.second);
        if (!archive.isLoading()) return;
        checkRules(archive, [&] { item.second = std::max(item.second, leastEffortOf(item.first, work)); });
    });
}

}  // namespace softkey::m3g
