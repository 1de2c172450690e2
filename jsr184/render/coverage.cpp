#include "jsr184/render/coverage.h"

#include <cmath>

namespace softkey::m3g {
namespace {

// Both are measured in viewports.
struct Footprint {
    float area = 0;
    // Width plus height. A sliver has no area, yet the rasteriser visits each block of pixels along it.
    float extent = 0;
};

// Each corner is (x, y, w) in clip coordinates.
Footprint footprintOf(const Vec3& a, const Vec3& b, const Vec3& c) {
    for (int axis = 0; axis < 2; ++axis) {
        if (a[axis] > a.z && b[axis] > b.z && c[axis] > c.z) return {};
        if (a[axis] < -a.z && b[axis] < -b.z && c[axis] < -c.z) return {};
    }
    if (!(a.z > 0 && b.z > 0 && c.z > 0)) return a.z <= 0 && b.z <= 0 && c.z <= 0 ? Footprint{} : Footprint{1, 2};
    // The viewport's area is 4, and the determinant is twice the triangle's, times each w.
    const float area = std::abs(glm::dot(a, glm::cross(b, c))) / (8 * a.z * b.z * c.z);
    const Vec2 origin = Vec2(a) / a.z;
    const Vec2 size = glm::abs(Vec2(b) / b.z - origin) + glm::abs(Vec2(c) / c.z - origin);
    const float extent = (size.x + size.y) / 2;
    // NaN takes the larger value too.
    return {area < 1 ? area : 1, extent < 2 ? extent : 2};
}

template <class Position>
Part measureFrom(const std::vector<Position>& positions, const DrawCommand& draw, uint32_t firstIndex) {
    const auto column = [&](int i) { return Vec3(draw.toClip[i].x, draw.toClip[i].y, draw.toClip[i].w); };
    const Mat3 linear(column(0), column(1), column(2));
    const Vec3 offset = column(3);
    const auto corner = [&](uint16_t index) { return linear * Vec3(positions[index]) + offset; };

    constexpr int kBlockSide = 4;
    const auto textures = std::ranges::count(draw.textures, true, &std::optional<DrawCommand::Texture>::has_value);
    const Effort perPixel = Throttle::kPerPixel + Throttle::kPerTexel * textures;
    const Effort perArea = perPixel * draw.viewport.area();
    const Effort perExtent = perPixel * kBlockSide * std::max(draw.viewport.width, draw.viewport.height);
    const Effort perTriangle =
        Throttle::kPerTriangle + Throttle::kPerLight * (draw.lighting ? draw.lighting->lights->sources.size() : 0);

    const gfx3d::TriangleIndices& indices = *draw.triangles;
    Part part{firstIndex, 0, 0, Throttle::kPerDraw};
    for (size_t i = firstIndex; i < indices.size() && part.effort < Throttle::kLargestPart; i += 3) {
        const auto [area, extent] = footprintOf(corner(indices[i]), corner(indices[i + 1]), corner(indices[i + 2]));
        part.indexCount += 3;
        part.coverage += area;
        part.effort += perTriangle + perArea * area + perExtent * extent;
    }
    return part;
}

}  // namespace

bool isOutsideView(const Box& box, const Mat4& toClip) {
    const Vec3 middle = (box.low + box.high) / 2.0F;
    const Vec3 reach = (box.high - box.low) / 2.0F;
    const Mat4 rows = glm::transpose(toClip);
    for (int axis = 0; axis < 3; ++axis) {
        for (const Vec4& plane : {rows[3] + rows[axis], rows[3] - rows[axis]}) {
            const float center = glm::dot(plane, Vec4(middle, 1));
            // The margin leaves it to the back end where rounding could go either way.
            if (center + 1.001F * glm::dot(glm::abs(Vec3(plane)), reach) < -1e-4F * std::abs(rows[3].w)) return true;
        }
    }
    return false;
}

Part measurePart(const DrawCommand& draw, uint32_t firstIndex) {
    const gfx3d::Attribute& positions = draw.attributes[gfx3d::Attribute::kPosition];
    return positions.stored ? measureFrom(**positions.stored, draw, firstIndex)
                            : measureFrom(*positions.computed, draw, firstIndex);
}

}  // namespace softkey::m3g
