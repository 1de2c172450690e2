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
    // Both are in the surface's coordinates. All others count from the top left of `area`.
    Frame(const Rect& area, const Rect& clip);

    Vec2 size() const { return {area_.width, area_.height}; }
    // It cannot reach beyond the frame's first clip, and applies to all that is flushed from now on.
    void setClip(const Rect& clip) { clip_ = clip & outerClip_; }

    void add(const Triangle& triangle);
    size_t waitingCount() const { return triangles_.size(); }
    void flush(midp::Surface& surface, gfx3d::Backends& backends, Work& work);
    bool hasFlushed() const { return hasFlushed_; }

    void trace(vm::Tracer& tracer);

private:
    Rect area_;
    Rect outerClip_;
    Rect clip_;
    std::vector<Triangle> triangles_;
    bool hasFlushed_ = false;
};

}  // namespace softkey::micro3d
