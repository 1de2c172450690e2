#include "jsr184/render/frame.h"

#include "gfx3d/variant.h"

namespace softkey::m3g {

void Frame::restart(const Format& format) {
    backlog_.clear();
    pendingEffort_ = {};
    queue_.restart(format);
}

void Frame::add(gfx3d::Command command, Effort effort) {
    if (backlog_.empty() && throttle.hasAllowance()) return admit(std::move(command), effort);
    backlog_.emplace_back(std::move(command), effort);
}

void Frame::admitBacklog() {
    for (; hasBacklog() && throttle.hasAllowance(); backlog_.pop_front()) {
        admit(std::move(backlog_.front().first), backlog_.front().second);
    }
}

void Frame::admit(gfx3d::Command command, Effort effort) {
    const auto* draw = std::get_if<DrawCommand>(&command);
    const Effort compiling = draw ? throttle.prepare(setupOf(*draw, format().hasAlpha)) : Effort{};
    queue_.add(std::move(command), effort);
    throttle.spend(effort + compiling);
    pendingEffort_ += effort + compiling;
}

void Frame::resolve(midp::Surface& surface) {
    if (!hasPendingCommands()) return;
    Bitmap* layer = surface.editLayer();
    if (surface.opacity() != Opacity::Opaque) surface.allow(Opacity::Blended);
    resolve(surface.edit(), layer, surface.scale());
}

void Frame::resolve(Bitmap& pixels, Bitmap* layer, int scale) {
    pendingEffort_ = {};
    queue_.run(pixels, layer, scale);
}

}  // namespace softkey::m3g
