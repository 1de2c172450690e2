#pragma once

#include "gfx3d/backends.h"
#include "midp/graphics/surface.h"
#include "oem/micro3d/render/triangle.h"
#include "oem/micro3d/work.h"

namespace softkey::micro3d {

// The drawing on one target, from binding to release. There is no depth buffer: triangles wait here until a flush,
// which draws them from far to near. A frame is plain data, so a checkpoint simply copies it.
class Frame {
public:
    static constexpr int kMaxSide = 2048;
    static constexpr size_t kMaxTriangles = 1 << 16;

    Frame() = default;
    // The origin is where the game's (0, 0) lies. It, the clip and the triangles are in the surface's coordinates.
    Frame(const midp::Surface& surface, Point origin, const Rect& clip);

    Vec2 origin() const { return {origin_.x, origin_.y}; }
    Vec2 size() const { return Vec2(area_.width, area_.height) - origin(); }
    // This clip is in the game's coordinates. It stays within the first, and holds for all that is flushed from now on.
    void setClip(const Rect& clip) { clip_ = (clip + origin_) & outerClip_; }

    void add(const Triangle& triangle);
    size_t waitingCount() const { return triangles_.size(); }
    void flush(midp::Surface& surface, gfx3d::Backends& backends, Work& work);
    bool hasFlushed() const { return hasFlushed_; }

    void trace(vm::Tracer& tracer);
    void serialize(Archive& archive);

private:
    Rect area_;
    Point origin_;
    Rect outerClip_;
    Rect clip_;
    std::vector<Triangle> triangles_;
    bool hasFlushed_ = false;
};

}  // namespace softkey::micro3d
