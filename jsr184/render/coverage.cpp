#include "jsr184/render/coverage.h"

#include <cmath>

#include "gfx3d/software/lanes.h"

namespace softkey::m3g {
namespace {

// Both are measured in viewports.
struct Footprint {
    float area = 0;
    // Width plus height. A sliver has no area, yet the rasteriser visits each block of pixels along it.
    float extent = 0;
};

using gfx3d::Floats;

// Each corner is (x, y, -x, -y) in clip coordinates, and its w.
struct Corner {
    Floats sides;
    float w;

    Vec3 xyw() const { return {sides[0], sides[1], w}; }
};

Footprint footprintOf(const Corner& a, const Corner& b, const Corner& c) {
    if (gfx3d::anyOf((a.sides > a.w) & (b.sides > b.w) & (c.sides > c.w))) return {};
    if (!(a.w > 0 && b.w > 0 && c.w > 0)) return a.w <= 0 && b.w <= 0 && c.w <= 0 ? Footprint{} : Footprint{1, 2};
    // The viewport's area is 4, and the determinant is twice the triangle's, times each w.
    const float area = std::abs(glm::dot(a.xyw(), glm::cross(b.xyw(), c.xyw()))) / (8 * a.w * b.w * c.w);
    const Floats origin = a.sides / a.w;
    const Floats size = gfx3d::magnitudeOf(b.sides / b.w - origin) + gfx3d::magnitudeOf(c.sides / c.w - origin);
    const float extent = (size[0] + size[1]) / 2;
    // NaN takes the larger value too.
    return {area < 1 ? area : 1, extent < 2 ? extent : 2};
}

template <class Position>
[[gnu::flatten]] Part measureFrom(const std::vector<Position>& positions, const DrawCommand& draw,
                                  uint32_t firstIndex) {
    const auto columns = std::bit_cast<std::array<Floats, 4>>(draw.toClip);
    const auto corner = [&](uint16_t index) {
        const Floats point = gfx3d::lanesOf(positions[index]);
        const Floats clip = columns[0] * point[0] + columns[1] * point[1] + columns[2] * point[2] + columns[3];
        return Corner{Floats{clip[0], clip[1], clip[0], clip[1]} * Floats{1, 1, -1, -1}, clip[3]};
    };

    constexpr int kBlockSide = 4;
    const auto textures = std::ranges::count(draw.textures, true, &std::optional<DrawCommand::Texture>::has_value);
    const Effort perPixel = Throttle::kPerPixel + Throttle::kPerTexel * textures;
    const Effort perArea = perPixel * draw.viewport.area();
    const Effort perExtent = perPixel * kBlockSide * std::max(draw.viewport.width, draw.viewport.height);
    const Effort perTriangle =
        Throttle::kPerTriangle + Throttle::kPerLight * (draw.lighting ? draw.lighting->lights->sources.size() : 0);

    const gfx3d::TriangleIndices& indices = *draw.triangles;
    Part part{firstIndex, 0, 0, Throttle::kPerDraw};
    const size_t end = size_t{draw.firstIndex} + draw.indexCount;
    for (size_t i = firstIndex; i < end && part.effort < Throttle::kLargestPart; i += 3) {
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
