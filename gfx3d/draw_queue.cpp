#include "gfx3d/draw_queue.h"

#include "base/archive/pictures.h"
#include "gfx3d/software/rasteriser.h"

namespace softkey::gfx3d {
namespace {

constexpr size_t kMaxHeldCommands = 16384;
constexpr size_t kMaxHeldBytes = 64 << 20;
// Running the history again cannot be interrupted.
constexpr Effort kMaxHeldEffort = std::chrono::milliseconds(250);

}  // namespace

DrawQueue::DrawQueue(std::shared_ptr<Backends> backends, const FrameFormat& format) : backends_(std::move(backends)) {
    restart(format);
}

void DrawQueue::restart(const FrameFormat& format) {
    firstPending_ = commands_.size();
    forgetHistory();
    format_ = format;
    ticket_ = 0;
    depth_.clear();
    hasLoadedDepth_ = false;
    // M3G leaves a new depth buffer undefined, and games that never clear it expect it empty.
    commands_.emplace_back(ClearCommand{{0, 0, format.area.width, format.area.height}, std::nullopt, format.hasDepth});
    firstPending_ = 1;
}

void DrawQueue::add(Command command, Effort effort) {
    if (const auto* clear = std::get_if<ClearCommand>(&command)) {
        const bool emptiesDepth = (clear->depth || !format_.hasDepth) && clear->scissor.area() == format_.area.area();
        if (emptiesDepth && !hasPendingCommands()) {
            forgetHistory();
            hasLoadedDepth_ = false;
        }
    } else {
        countMemoryOf(std::get<DrawCommand>(command));
    }
    commands_.push_back(std::move(command));
    heldEffort_ += effort;
}

void DrawQueue::countMemoryOf(const DrawCommand& draw) {
    const auto count = [&](const auto& values) {
        if (counted_.insert(&values).second) heldBytes_ += values.size() * sizeof values[0];
    };
    count(*draw.triangles);
    for (const Attribute& attribute : draw.attributes) {
        if (attribute.stored) count(**attribute.stored);
        if (attribute.computed) count(*attribute.computed);
    }
    for (const auto& texture : draw.textures) {
        if (texture) count(texture->bitmap->pixels);
    }
}

void DrawQueue::run(Bitmap& pixels, Bitmap* layer, int scale) {
    if (!hasPendingCommands()) return;
    const std::span all(commands_);
    Gpu::Job job{all.first(firstPending_), all.subspan(firstPending_), format_.area, format_.hasAlpha};
    firstPending_ = commands_.size();
    if (layer) job.layers.push_back({layer, scale, backends_->enhancements});

    if (drawsWithOpenGl()) {
        job.layers.push_back({&pixels, 1});
        ticket_ = backends_->gpu().run(job, ticket_);
    } else {
        rasterise(job.pending, Target(pixels, depth_, format_));
        if (!layer || hasLoadedDepth_ || !backends_->tryOnGpu(job, ticket_)) {
            if (layer) magnifyOnto(*layer, pixels, touchedBy(job.pending) + format_.area.origin(), scale);
            forgetHistory();
        }
    }
    if (isOverfull() || heldEffort_ > kMaxHeldEffort) forgetHistory();
}

bool DrawQueue::isOverfull() const {
    return commands_.size() > kMaxHeldCommands || heldBytes_ > kMaxHeldBytes;
}

void DrawQueue::forgetHistory() {
    commands_.erase(commands_.begin(), commands_.begin() + static_cast<ptrdiff_t>(firstPending_));
    firstPending_ = 0;
    counted_.clear();
    heldBytes_ = 0;
    heldEffort_ = {};
}

std::vector<float> DrawQueue::softwareDepths() const {
    if (!format_.hasDepth) return {};
    if (!drawsWithOpenGl()) return depth_.contents();
    DepthBuffer depth;
    Bitmap unseen(static_cast<int>(format_.area.width), static_cast<int>(format_.area.height));
    const FrameFormat format{unseen.bounds(), true, format_.hasAlpha};
    rasterise(std::span(commands_).first(firstPending_), Target(unseen, depth, format));
    return depth.contents();
}

void DrawQueue::serialize(Archive& archive) {
    archive("area", format_.area);
    archive("hasDepth", format_.hasDepth);
    archive("hasAlpha", format_.hasAlpha);
    std::vector<float> depths = archive.isLoading() ? std::vector<float>() : softwareDepths();
    archive("depths", depths);
    archive.require(format_.area.width >= 0 && format_.area.height >= 0, "its size is negative");
    archive.require(depths.empty() || std::ssize(depths) == format_.area.area(), "the depths do not fill the frame");
    if (!archive.isLoading()) return;
    restart(FrameFormat(format_));
    hasLoadedDepth_ = !depths.empty();
    if (hasLoadedDepth_) depth_.assign(depths);
}

}  // namespace softkey::gfx3d
