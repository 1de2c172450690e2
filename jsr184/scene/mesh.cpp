#include "jsr184/scene/mesh.h"

namespace softkey::m3g {

Pose::Pose(const VertexBuffer& buffer, Work& work)
    : positionScaling(buffer.scalings[VertexBuffer::kPosition]),
      bounds(buffer.arrays[VertexBuffer::kPosition]->bounds(work)),
      defaultColor(unpackColor(buffer.defaultColor)) {
    for (size_t i = 0; i < attributes.size(); ++i) {
        VertexArray* array = buffer.arrays[i];
        if (!array) continue;
        attributes[i].stored = array->values;
        if (std::exchange(array->changed, false)) work.pixels += array->values->size();
    }
}

void Pose::replace(VertexBuffer::Role attribute, std::vector<Vec4> values) {
    if (attribute == VertexBuffer::kPosition) {
        bounds = {values.front(), values.front()};
        for (const Vec3 position : values) bounds = {glm::min(bounds.low, position), glm::max(bounds.high, position)};
    }
    attributes[attribute] = {std::nullopt, std::make_shared<const std::vector<Vec4>>(std::move(values))};
}

Vec3 Pose::normalAt(size_t vertex) const {
    const Attribute& normals = attributes[VertexBuffer::kNormal];
    return normals.present() ? Vec3(normals.at(vertex)) + Attribute::kNormalBias : Vec3(0, 0, 1);
}

Mesh::Mesh(VertexBuffer& vertices, std::vector<Submesh> submeshes)
    : vertices(&vertices), submeshes(std::move(submeshes)) {
    require(!this->submeshes.empty(), "a mesh needs a submesh");
}

std::optional<Pose> Mesh::pose(Work& work) {
    bool enabled = false;
    work.addObjects(submeshes.size());
    for (const Submesh& submesh : submeshes) {
        if (!submesh.appearance) continue;
        submesh.triangles->validateAgainst(*vertices);
        enabled = true;
    }
    if (!enabled) return std::nullopt;
    Pose result(*vertices, work);
    deform(result, work);
    return result;
}

void Mesh::traceReferences(Tracer& tracer) {
    tracer(vertices);
    for (Submesh& submesh : submeshes) tracer(submesh.triangles, submesh.appearance);
}

}  // namespace softkey::m3g
