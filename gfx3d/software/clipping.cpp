#include "gfx3d/software/clipping.h"

namespace softkey::gfx3d {
namespace {

struct Plane {
    int axis;
    // 1 for the low plane, and -1 for the high one.
    float inwards;

    // It is negative beyond the plane.
    float distanceOf(const Vertex& vertex) const {
        const Vec4& position = vertex.clipPosition;
        return position.w * (axis == 2 ? 1 : kGuardBand) + position[axis] * inwards;
    }
};

Vertex between(const Vertex& from, const Vertex& to, float share) {
    const auto mix = [share](const auto& start, const auto& end) { return start + (end - start) * share; };
    const Varyings& a = from.varyings;
    const Varyings& b = to.varyings;
    Vertex result{mix(from.clipPosition, to.clipPosition)};
    result.varyings = {mix(a.frontColor, b.frontColor), mix(a.backColor, b.backColor), {}, mix(a.eyeZ, b.eyeZ)};
    for (int unit = 0; unit < kTextureUnits; ++unit) {
        result.varyings.texCoords[unit] = mix(a.texCoords[unit], b.texCoords[unit]);
    }
    return result;
}

// The method of Sutherland and Hodgman. The new polygon is built behind the old one, which is then dropped.
void clipAtPlane(std::vector<Vertex>& polygon, const Plane& plane) {
    const size_t count = polygon.size();
    polygon.reserve(3 * count);
    for (size_t i = 0; i < count; ++i) {
        const Vertex& start = polygon[i];
        const Vertex& end = polygon[i + 1 < count ? i + 1 : 0];
        const float startDistance = plane.distanceOf(start);
        const float endDistance = plane.distanceOf(end);
        // A cut is always measured from the inside, so that two triangles cut their shared edge at the same point.
        if (startDistance >= 0) {
            polygon.push_back(start);
            if (endDistance < 0) polygon.push_back(between(start, end, startDistance / (startDistance - endDistance)));
        } else if (endDistance >= 0) {
            polygon.push_back(between(end, start, endDistance / (endDistance - startDistance)));
        }
    }
    polygon.erase(polygon.begin(), polygon.begin() + static_cast<ptrdiff_t>(count));
}

}  // namespace

void clipPolygon(std::vector<Vertex>& polygon, uint32_t planes) {
    for (const int axis : {2, 0, 1}) {
        if (planes >> axis & 1) clipAtPlane(polygon, {axis, 1});
        if (planes >> (kFirstHighPlane + axis) & 1) clipAtPlane(polygon, {axis, -1});
    }
}

}  // namespace softkey::gfx3d
