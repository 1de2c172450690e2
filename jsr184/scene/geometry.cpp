#include "jsr184/scene/geometry.h"

#include <numeric>

namespace softkey::m3g {
namespace {

int64_t totalLength(std::span<const int32_t> lengths) {
    require(!lengths.empty(), "there are no strips");
    require(std::ranges::min(lengths) >= 3, "a strip has fewer than three vertices");
    return std::accumulate(lengths.begin(), lengths.end(), int64_t{0});
}

}  // namespace

VertexArray::VertexArray(int32_t vertices, int32_t components, int32_t componentSize)
    : components(components), componentSize(componentSize) {
    require(vertices >= 1 && vertices <= kMaxVertices, "the number of vertices is outside 1 to 65535");
    require(components >= 2 && components <= 4, "the number of components is outside 2 to 4");
    require(componentSize == 1 || componentSize == 2, "a component's size is neither 1 nor 2");
    values.edit().assign(vertices, glm::i16vec4(0, 0, 0, components == 4 ? 0 : -1));
}

void VertexArray::checkAccess(size_t size, int32_t first, int32_t count, size_t length) const {
    requireState(static_cast<int32_t>(size) == componentSize, "the array's components are of the other size");
    require(count >= 0, "the number of vertices is negative");
    require(length >= static_cast<uint64_t>(count) * components, "the array of values is too short");
    requireInRange(first >= 0 && count <= vertexCount() - first, "the vertices are outside the array");
}

const Box& VertexArray::bounds(Work& work) {
    if (bounds_) return *bounds_;
    work.addElements(values->size());
    glm::i16vec4 low = values->front();
    glm::i16vec4 high = low;
    for (const auto& vertex : *values) {
        low = glm::min(low, vertex);
        high = glm::max(high, vertex);
    }
    return bounds_.emplace(Box{Vec3(low), Vec3(high)});
}

int32_t VertexBuffer::vertexCount() const {
    for (const VertexArray* array : arrays) {
        if (array) return array->vertexCount();
    }
    return 0;
}

VertexBuffer::Role VertexBuffer::texCoordsOf(int32_t unit) {
    requireInRange(unit >= 0 && unit < kTextureUnits, "no such texture unit");
    return static_cast<Role>(kTexCoord + unit);
}

void VertexBuffer::setArray(Role attribute, VertexArray* array) {
    for (int other = 0; array && other < kRoleCount; ++other) {
        require(other == attribute || !arrays[other] || arrays[other]->vertexCount() == array->vertexCount(),
                "the array's length differs from that of the buffer's other arrays");
    }
    arrays[attribute] = array;
}

void VertexBuffer::setScaledArray(Role attribute, VertexArray* array, float scale,
                                  std::optional<std::span<const float>> bias) {
    Scaling scaling{scale};
    if (array && bias) {
        requireLength(*bias, array->components);
        for (int i = 0; i < array->components; ++i) scaling.bias[i] = (*bias)[i];
    }
    setArray(attribute, array);
    scalings[attribute] = scaling;
}

void VertexBuffer::setPositions(VertexArray* array, float scale, std::optional<std::span<const float>> bias) {
    require(!array || array->components == 3, "positions need three components");
    setScaledArray(kPosition, array, scale, bias);
}

void VertexBuffer::setTexCoords(int32_t unit, VertexArray* array, float scale,
                                std::optional<std::span<const float>> bias) {
    require(!array || array->components <= 3, "texture coordinates need two or three components");
    setScaledArray(texCoordsOf(unit), array, scale, bias);
}

void VertexBuffer::setNormals(VertexArray* array) {
    require(!array || array->components == 3, "normals need three components");
    setArray(kNormal, array);
}

void VertexBuffer::setColors(VertexArray* array) {
    require(!array || (array->components >= 3 && array->componentSize == 1), "colours need three or four bytes");
    setArray(kColor, array);
}

TriangleStripArray::TriangleStripArray(int32_t firstIndex, std::span<const int32_t> lengths) {
    const int64_t total = totalLength(lengths);
    requireInRange(firstIndex >= 0 && firstIndex + total <= kMaxVertices, "an index is outside 0 to 65535");
    std::vector<uint16_t> indices(total);
    std::iota(indices.begin(), indices.end(), firstIndex);
    adopt({std::move(indices), {lengths.begin(), lengths.end()}});
}

TriangleStripArray::TriangleStripArray(std::span<const int32_t> indices, std::span<const int32_t> lengths) {
    const int64_t total = totalLength(lengths);
    requireLength(indices, total);
    // What follows the last strip is never used, and games leave anything there.
    indices = indices.first(total);
    const auto [lowest, highest] = std::ranges::minmax(indices);
    requireInRange(lowest >= 0 && highest <= kMaxVertices, "an index is outside 0 to 65535");
    adopt({{indices.begin(), indices.end()}, {lengths.begin(), lengths.end()}});
}

void TriangleStripArray::adopt(Strips value) {
    TriangleIndices& list = triangles.edit();
    const uint16_t* strip = value.indices.data();
    for (const int32_t length : value.lengths) {
        for (int32_t i = 0; i + 2 < length; ++i) {
            const uint16_t a = strip[i + i % 2];
            const uint16_t b = strip[i + 1 - i % 2];
            const uint16_t c = strip[i + 2];
            if (a != b && b != c && a != c) list.insert(list.end(), {a, b, c});
        }
        strip += length;
    }
    list.shrink_to_fit();
    const auto [lowest, highest] = std::ranges::minmax(value.indices);
    lowestIndex = lowest;
    highestIndex = highest;
    strips.edit() = std::move(value);
}

void TriangleStripArray::validateAgainst(const VertexBuffer& vertices) const {
    requireState(vertices.arrays[VertexBuffer::kPosition] != nullptr, "a vertex buffer has no positions");
    requireState(highestIndex < vertices.vertexCount(), "an index is beyond the end of its vertex buffer");
}

size_t TriangleStripArray::extraBytes() const {
    return Object3D::extraBytes() + (strips->indices.size() + triangles->size()) * sizeof(uint16_t) +
           strips->lengths.size() * sizeof(int32_t);
}

}  // namespace softkey::m3g
