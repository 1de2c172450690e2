#include "oem/micro3d/render/triangle.h"

namespace softkey::micro3d {

Rect Triangle::boundsWithin(const Rect& clip) const {
    const auto& [a, b, c] = corners;
    const Vec2 start(clip.x, clip.y);
    const Vec2 end(clip.right(), clip.bottom());
    const glm::ivec2 low(glm::clamp(Vec2(glm::min(glm::min(a.position, b.position), c.position)), start, end));
    const glm::ivec2 high(glm::clamp(Vec2(glm::max(glm::max(a.position, b.position), c.position)) + 1.0F, start, end));
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

float Triangle::signedArea() const {
    const Vec3 first = corners[1].position - corners[0].position;
    const Vec3 second = corners[2].position - corners[0].position;
    return (first.x * second.y - first.y * second.x) / 2;
}

}  // namespace softkey::micro3d
