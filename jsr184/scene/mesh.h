#pragma once

#include <memory>

#include "jsr184/scene/appearance.h"
#include "jsr184/scene/geometry.h"
#include "jsr184/scene/node.h"

namespace softkey::m3g {

// The vertices of a mesh at one moment, after any morphing or skinning. Later changes to the scene leave it alone.
struct Pose {
    using Attribute = gfx3d::Attribute;

    Pose() = default;
    // The buffer must have positions.
    Pose(const VertexBuffer& buffer, Work& work);

    void replace(VertexBuffer::Role attribute, std::vector<Vec4> values);
    Vec3 normalAt(size_t vertex) const;

    std::array<Attribute, VertexBuffer::kRoleCount> attributes;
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
    static constexpr const char* kTypeName = "m3g.Mesh";

    Mesh() = default;
    Mesh(VertexBuffer& vertices, std::vector<Submesh> submeshes);

    // Raises the deferred exceptions. Gives nothing if no submesh has an appearance.
    std::optional<Pose> pose(Work& work);
    size_t extraBytes() const override { return Object3D::extraBytes() + submeshes.size() * sizeof(Submesh); }
    void serialize(Archive& archive) override;

    VertexBuffer* vertices = nullptr;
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
