#include "oem/micro3d/render/frame.h"

#include "gfx3d/draw_queue.h"
#include "oem/micro3d/render/batches.h"

namespace softkey::micro3d {
namespace {

// It is false for NaN too. No game gets this far from the screen, and floats have no pixels left there.
bool isWithinReach(const Corner& corner) {
    constexpr float kReach = 1e12F;
    return std::abs(corner.position.x) < kReach && std::abs(corner.position.y) < kReach;
}

// Of two that are as far, the later one is drawn over the earlier.
std::vector<const Triangle*> fromFarToNear(const std::vector<Triangle>& triangles) {
    std::vector<std::pair<float, const Triangle*>> keys;
    keys.reserve(triangles.size());
    for (const Triangle& triangle : triangles) keys.emplace_back(-triangle.depth, &triangle);
    std::sort(keys.begin(), keys.end());
    std::vector<const Triangle*> sorted(keys.size());
    std::ranges::transform(keys, sorted.begin(), [](const auto& key) { return key.second; });
    return sorted;
}

}  // namespace

Frame::Frame(const midp::Surface& surface, Point origin, const Rect& clip)
    : area_(surface.bounds()), origin_(origin), outerClip_(clip & area_), clip_(outerClip_) {
    if (std::max(area_.width, area_.height) > kMaxSide) {
        throw vm::IllegalArgumentError("the target's sides may be 2048 at most");
    }
}

void Frame::add(const Triangle& triangle) {
    if (!std::ranges::all_of(triangle.corners, isWithinReach) || !std::isfinite(triangle.depth)) return;
    if (triangle.boundsWithin(outerClip_).empty()) return;
    if (triangles_.size() == kMaxTriangles) throw EngineError("over 65536 triangles are waiting for a flush");
    triangles_.push_back(triangle);
}

void Frame::flush(midp::Surface& surface, gfx3d::Backends& backends, Work& work) {
    const std::vector<Triangle> triangles = std::exchange(triangles_, {});
    hasFlushed_ = true;
    if (triangles.empty() || surface.bounds() != area_) return;
    work.spend(Work::kPerFlush);
    work.spend(Work::kPerPixel, area_.area() / 4);
    work.spend(Work::kPerTriangle, triangles.size());

    gfx3d::DrawQueue queue(backends.shared_from_this(), {.area = area_, .hasDepth = false});
    addBatches(queue, fromFarToNear(triangles), clip_, work);
    if (!queue.hasPendingCommands()) return;
    Bitmap* layer = surface.editLayer();
    if (surface.opacity() != Opacity::Opaque) surface.allow(Opacity::Blended);
    queue.run(surface.edit(), layer, surface.scale());
}

void Frame::trace(vm::Tracer& tracer) {
    for (Triangle& triangle : triangles_) tracer(triangle.material.texture, triangle.material.sphereMap);
}

}  // namespace softkey::micro3d
