#pragma once

#include <array>

#include "gfx3d/vertex_arrays.h"
#include "jsr184/scene/object.h"

namespace softkey::m3g {

using gfx3d::TriangleIndices;
using gfx3d::VertexValues;

class VertexArray final : public Concrete<VertexArray, Object3D, ObjectType::VertexArray> {
public:
    static constexpr const char* kTypeName = "m3g.VertexArray";

    VertexArray() = default;
    VertexArray(int32_t vertices, int32_t components, int32_t componentSize);

    // T is int8_t or int16_t, and must match the array.
    template <class T>
    void set(int32_t first, int32_t count, std::span<const T> from) {
        checkAccess(sizeof(T), first, count, from.size());
        auto next = from.begin();
        for (auto& vertex : std::span(values.edit()).subspan(first, count)) {
            for (int i = 0; i < components; ++i) vertex[i] = int16_t{*next++};
        }
        bounds_.reset();
        changed = true;
    }
    template <class T>
    void get(int32_t first, int32_t count, std::span<T> to) const {
        checkAccess(sizeof(T), first, count, to.size());
        auto next = to.begin();
        for (const auto& vertex : std::span(*values).subspan(first, count)) {
            for (int i = 0; i < components; ++i) *next++ = static_cast<T>(vertex[i]);
        }
    }

    int32_t vertexCount() const { return static_cast<int32_t>(values->size()); }
    const Box& bounds(Work& work);
    size_t extraBytes() const override { return Object3D::extraBytes() + values->size() * sizeof(glm::i16vec4); }
    void serialize(Archive& archive) override;

    int32_t components = 0;
    int32_t componentSize = 0;
    Shared<VertexValues> values;
    // As Image2D::changed.
    bool changed = false;

private:
    void checkAccess(size_t size, int32_t first, int32_t count, size_t length) const;
    template <class T>
    void serializeValues(Archive& archive);

    std::optional<Box> bounds_;
};

class VertexBuffer final : public Concrete<VertexBuffer, Object3D, ObjectType::VertexBuffer> {
public:
    static constexpr const char* kTypeName = "m3g.VertexBuffer";

    using Role = gfx3d::Attribute::Role;
    using enum gfx3d::Attribute::Role;

    struct Scaling {
        float scale = 1;
        Vec3 bias{0};

        Mat4 matrix() const { return scaleThenMove(Vec3(scale), bias); }
    };

    void setPositions(VertexArray* array, float scale, std::optional<std::span<const float>> bias = {});
    void setTexCoords(int32_t unit, VertexArray* array, float scale, std::optional<std::span<const float>> bias = {});
    void setNormals(VertexArray* array);
    void setColors(VertexArray* array);

    int32_t vertexCount() const;
    static Role texCoordsOf(int32_t unit);
    void serialize(Archive& archive) override;
    void checkLinks(Archive& archive) override;

    std::array<VertexArray*, kRoleCount> arrays{};
    // Of positions and texture coordinates.
    std::array<Scaling, kRoleCount> scalings;
    Color defaultColor = 0xFFFFFFFF;

private:
    void setArray(Role attribute, VertexArray* array);
    void setScaledArray(Role attribute, VertexArray* array, float scale, std::optional<std::span<const float>> bias);
    void traceReferences(Tracer& tracer) override { tracer(arrays); }
};

// The API's only kind of IndexBuffer.
class TriangleStripArray final : public Concrete<TriangleStripArray, Object3D, ObjectType::TriangleStripArray> {
public:
    static constexpr const char* kTypeName = "m3g.TriangleStripArray";

    struct Strips {
        std::vector<uint16_t> indices;
        std::vector<int32_t> lengths;
    };

    TriangleStripArray() = default;
    TriangleStripArray(int32_t firstIndex, std::span<const int32_t> lengths);
    TriangleStripArray(std::span<const int32_t> indices, std::span<const int32_t> lengths);

    // Raises the deferred exception unless these triangles can be drawn from the buffer.
    void validateAgainst(const VertexBuffer& vertices) const;
    size_t extraBytes() const override;
    void serialize(Archive& archive) override;

    Shared<Strips> strips;
    // Without those that repeat an index, which only join strips.
    Shared<TriangleIndices> triangles;
    int32_t lowestIndex = 0;
    int32_t highestIndex = 0;

private:
    void adopt(Strips value);
};

}  // namespace softkey::m3g
