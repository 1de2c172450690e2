#include "jsr184/render/frame.h"

#include "jsr184/gl/gpu.h"
#include "jsr184/gl/variant.h"

namespace softkey::m3g {
namespace {

constexpr size_t kMaxHeldCommands = 16384;
constexpr size_t kMaxHeldBytes = 64 << 20;
constexpr Effort kMaxHeldEffort = Throttle::kLargestBurst;

}  // namespace

Frame::Frame(std::shared_ptr<Gpu> gpu, const Format& format) : gpu_(std::move(gpu)) {
    restart(format);
}

void Frame::restart(const Format& format) {
    backlog_.clear();
    pendingEffort_ = {};
    firstPending_ = commands_.size();
    forgetResolvedCommands();
    format_ = format;
    ticket_ = 0;
    // The specification leaves a new depth buffer undefined, and games that never clear it expect it empty.
    commands_.emplace_back(ClearCommand{{0, 0, format.area.width, format.area.height}, std::nullopt, format.hasDepth});
    firstPending_ = 1;
}

void Frame::add(Command command, Effort effort) {
    if (backlog_.empty() && throttle.hasAllowance()) return admit(std::move(command), effort);
    backlog_.emplace_back(std::move(command), effort);
}

void Frame::admitBacklog() {
    for (; hasBacklog() && throttle.hasAllowance(); backlog_.pop_front()) {
        admit(std::move(backlog_.front().first), backlog_.front().second);
    }
}

void Frame::admit(Command command, Effort effort) {
    const auto* draw = std::get_if<DrawCommand>(&command);
    if (draw) retain(*draw);
    const Effort compiling = draw ? throttle.prepare(setupOf(*draw, format_.hasAlpha)) : Effort{};
    const auto* clear = std::get_if<ClearCommand>(&command);
    const bool emptiesDepth =
        clear && (clear->depth || !format_.hasDepth) && clear->scissor.area() == format_.area.area();
    if (emptiesDepth && !hasPendingCommands()) forgetResolvedCommands();
    commands_.push_back(std::move(command));
    throttle.spend(effort + compiling);
    pendingEffort_ += effort + compiling;
    heldEffort_ += effort;
}

void Frame::retain(const DrawCommand& draw) {
    const auto count = [&](const auto& values) {
        if (retained_.insert(&values).second) retainedBytes_ += values.size() * sizeof values[0];
    };
    count(*draw.triangles);
    for (const Pose::Attribute& attribute : draw.attributes) {
        if (attribute.stored) count(**attribute.stored);
        if (attribute.computed) count(*attribute.computed);
    }
    for (const auto& texture : draw.textures) {
        if (texture) count(texture->bitmap->pixels);
    }
}

void Frame::resolve(midp::Surface& surface) {
    if (!hasPendingCommands()) return;
    Bitmap* layer = surface.editLayer();
    if (surface.opacity() != Opacity::Opaque) surface.allow(Opacity::Blended);
    resolve(surface.edit(), layer, surface.scale());
}

void Frame::resolve(Bitmap& pixels, Bitmap* layer, int scale) {
    if (!hasPendingCommands()) return;
    const std::span all(commands_);
    Gpu::Job job{all.first(firstPending_), all.subspan(firstPending_), format_.area, format_.hasAlpha, {{&pixels, 1}}};
    if (layer) job.layers.push_back({layer, scale});
    firstPending_ = commands_.size();
    pendingEffort_ = {};
    ticket_ = gpu_->run(job, ticket_);
}

bool Frame::isOverfull() const {
    return commands_.size() > kMaxHeldCommands || retainedBytes_ > kMaxHeldBytes || heldEffort_ > kMaxHeldEffort;
}

void Frame::forgetResolvedCommands() {
    commands_.erase(commands_.begin(), commands_.begin() + static_cast<ptrdiff_t>(firstPending_));
    firstPending_ = 0;
    retained_.clear();
    retainedBytes_ = 0;
    heldEffort_ = {};
}

}  // namespace softkey::m3g
