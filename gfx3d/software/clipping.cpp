#include "gfx3d/software/clipping.h"

namespace softkey::gfx3d {
namespace {

constexpr int kPlaneCount = 6;

// Each is negative beyond its plane.
std::array<float, kPlaneCount> distancesFromPlanes(const Vec4& position) {
    const float side = position.w * kGuardBand;
    return {position.w + position.z, position.w - position.z, side + position.x,
            side - position.x,       side + position.y,       side - position.y};
}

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
void clipAtPlane(std::vector<Vertex>& polygon, int plane) {
    const size_t count = polygon.size();
    polygon.reserve(3 * count);
    for (size_t i = 0; i < count; ++i) {
        const Vertex& start = polygon[i];
        const Vertex& end = polygon[i + 1 < count ? i + 1 : 0];
        const float startDistance = distancesFromPlanes(start.clipPosition)[plane];
        const float endDistance = distancesFromPlanes(end.clipPosition)[plane];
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

uint32_t planesCrossedBy(const Vec4& position) {
    const float side = position.w * kGuardBand;
    if (std::abs(position.x) < side && std::abs(position.y) < side && std::abs(position.z) < position.w) return 0;
    const auto distances = distancesFromPlanes(position);
    uint32_t planes = 0;
    for (int plane = 0; plane < kPlaneCount; ++plane) planes |= distances[plane] >= 0 ? 0 : 1 << plane;
    return planes;
}

void clipPolygon(std::vector<Vertex>& polygon, uint32_t planes) {
    for (int plane = 0; plane < kPlaneCount; ++plane) {
        if (planes >> plane & 1) clipAtPlane(polygon, plane);
    }
}

}  // namespace softkey::gfx3d
