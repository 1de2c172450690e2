#include "gfx3d/draw_queue.h"

#include "gfx3d/software/rasteriser.h"

namespace softkey::gfx3d {
namespace {

constexpr size_t kMaxHeldCommands = 16384;
constexpr size_t kMaxHeldBytes = 64 << 20;

void magnifyOnto(Bitmap& layer, const Bitmap& pixels, const Rect& part, int scale) {
    for (Coordinate y = part.y * scale; y < part.bottom() * scale; ++y) {
        const Pixel* from = pixels.row(y / scale);
        for (Coordinate x = part.x; x < part.right(); ++x) std::fill_n(&layer.at(x * scale, y), scale, from[x]);
    }
}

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
    // M3G leaves a new depth buffer undefined, and games that never clear it expect it empty.
    commands_.emplace_back(ClearCommand{{0, 0, format.area.width, format.area.height}, std::nullopt, format.hasDepth});
    firstPending_ = 1;
}

void DrawQueue::add(Command command) {
    if (const auto* clear = std::get_if<ClearCommand>(&command)) {
        const bool emptiesDepth = (clear->depth || !format_.hasDepth) && clear->scissor.area() == format_.area.area();
        if (emptiesDepth && !hasPendingCommands()) forgetHistory();
    } else {
        countMemoryOf(std::get<DrawCommand>(command));
    }
    commands_.push_back(std::move(command));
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
    if (layer) job.layers.push_back({layer, scale});

    if (backends_->for1x() == Backend::OpenGl) {
        job.layers.push_back({&pixels, 1});
        ticket_ = backends_->gpu().run(job, ticket_);
        return;
    }
    rasterise(job.pending, Target(pixels, depth_, format_));
    if (!layer || !backends_->tryOnGpu(job, ticket_)) {
        if (layer) magnifyOnto(*layer, pixels, touchedBy(job.pending) + format_.area.origin(), scale);
        forgetHistory();
    }
}

bool DrawQueue::isOverfull() const {
    return commands_.size() > kMaxHeldCommands || heldBytes_ > kMaxHeldBytes;
}

void DrawQueue::forgetHistory() {
    commands_.erase(commands_.begin(), commands_.begin() + static_cast<ptrdiff_t>(firstPending_));
    firstPending_ = 0;
    counted_.clear();
    heldBytes_ = 0;
}

}  // namespace softkey::gfx3d
