#include "jsr184/render/coverage.h"

#include <cmath>

namespace softkey::m3g {
namespace {

// Each corner is (x, y, w) in clip coordinates.
float triangleCoverage(const Vec3& a, const Vec3& b, const Vec3& c) {
    for (int axis = 0; axis < 2; ++axis) {
        if (a[axis] > a.z && b[axis] > b.z && c[axis] > c.z) return 0;
        if (a[axis] < -a.z && b[axis] < -b.z && c[axis] < -c.z) return 0;
    }
    if (!(a.z > 0 && b.z > 0 && c.z > 0)) return a.z <= 0 && b.z <= 0 && c.z <= 0 ? 0 : 1;
    // The viewport's area is 4, and the determinant is twice the triangle's, times each w.
    const float share = std::abs(glm::dot(a, glm::cross(b, c))) / (8 * a.z * b.z * c.z);
    return share < 1 ? share : 1;
}

template <class Position>
float coverageFrom(const std::vector<Position>& positions, const DrawCommand& draw) {
    const auto column = [&](int i) { return Vec3(draw.toClip[i].x, draw.toClip[i].y, draw.toClip[i].w); };
    const Mat3 linear(column(0), column(1), column(2));
    const Vec3 offset = column(3);
    const auto corner = [&](uint16_t index) { return linear * Vec3(positions[index]) + offset; };
    const TriangleIndices& indices = *draw.triangles;
    float sum = 0;
    for (size_t i = 0; i < indices.size(); i += 3) {
        sum += triangleCoverage(corner(indices[i]), corner(indices[i + 1]), corner(indices[i + 2]));
    }
    return sum;
}

}  // namespace

bool isOutsideView(const Box& box, const Mat4& toClip) {
    const Vec3 middle = (box.low + box.high) / 2.0F;
    const Vec3 reach = (box.high - box.low) / 2.0F;
    const Mat4 rows = glm::transpose(toClip);
    for (int axis = 0; axis < 3; ++axis) {
        for (const Vec4& plane : {rows[3] + rows[axis], rows[3] - rows[axis]}) {
            const float center = glm::dot(plane, Vec4(middle, 1));
            // The margin leaves it to the GPU where rounding could go either way.
            if (center + 1.001F * glm::dot(glm::abs(Vec3(plane)), reach) < -1e-4F * std::abs(rows[3].w)) return true;
        }
    }
    return false;
}

float coverageOf(const DrawCommand& draw) {
    const Pose::Attribute& positions = draw.attributes[VertexBuffer::kPosition];
    return positions.stored ? coverageFrom(**positions.stored, draw) : coverageFrom(*positions.computed, draw);
}

}  // namespace softkey::m3g
