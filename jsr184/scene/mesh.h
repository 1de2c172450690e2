#pragma once

#include <memory>

#include "jsr184/scene/appearance.h"
#include "jsr184/scene/geometry.h"
#include "jsr184/scene/node.h"

namespace softkey::m3g {

// The vertices of a mesh at one moment, after any morphing or skinning. Later changes to the scene leave it alone.
struct Pose {
    // An array as it is stored, or computed values in the same units, or neither.
    struct Attribute {
        std::optional<Shared<VertexValues>> stored;
        std::shared_ptr<const std::vector<Vec4>> computed;

        bool present() const { return stored || computed; }
        Vec4 at(size_t vertex) const { return stored ? Vec4((**stored)[vertex]) : (*computed)[vertex]; }
    };

    // The range of a normal's integers is not centred on zero, so this is added to each component.
    static constexpr float kNormalBias = 0.5F;

    Pose() = default;
    // The buffer must have positions.
    Pose(const VertexBuffer& buffer, Work& work);

    void replace(VertexBuffer::Attribute attribute, std::vector<Vec4> values);
    Vec3 normalAt(size_t vertex) const;

    std::array<Attribute, VertexBuffer::kAttributeCount> attributes;
    VertexBuffer::Scaling positionScaling;
    // Of the positions, before their scaling.
    Box bounds;
    Vec4 defaultColor{1};
};

struct Submesh {
    TriangleStripArray* triangles;
    Appearance* appearance;
};

class Mesh : public Concrete<Mesh, Node, ObjectType::Mesh> {
public:
    Mesh(VertexBuffer& vertices, std::vector<Submesh> submeshes);

    // Raises the deferred exceptions. Gives nothing if no submesh has an appearance.
    std::optional<Pose> pose(Work& work);
    size_t extraBytes() const override { return Object3D::extraBytes() + submeshes.size() * sizeof(Submesh); }

    VertexBuffer* vertices;
    std::vector<Submesh> submeshes;

protected:
    virtual void deform(Pose& /*pose*/, Work& /*work*/) {}
    void traceReferences(Tracer& tracer) override;
};

// Faster than dynamic_cast.
inline Mesh* asMesh(Node& node) {
    const ObjectType type = node.type();
    return type >= ObjectType::Mesh && type <= ObjectType::SkinnedMesh ? static_cast<Mesh*>(&node) : nullptr;
}

}  // namespace softkey::m3g
