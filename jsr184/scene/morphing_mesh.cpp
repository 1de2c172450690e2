#include "jsr184/scene/deformed_mesh.h"

namespace softkey::m3g {
namespace {

bool sameShape(const VertexArray* a, const VertexArray* b) {
    if (!a || !b) return a == b;
    return a->vertexCount() == b->vertexCount() && a->components == b->components &&
           a->componentSize == b->componentSize;
}

Vec4 morphValue(const glm::i16vec4& value, int attribute) {
    return attribute == VertexBuffer::kColor ? Vec4(value & int16_t{0xFF}) : Vec4(value);
}

}  // namespace

MorphingMesh::MorphingMesh(VertexBuffer& base, std::vector<Submesh> submeshes, std::vector<VertexBuffer*> targets)
    : Concrete(base, std::move(submeshes)), targets(std::move(targets)), weights(this->targets.size()) {
    require(!this->targets.empty(), "a MorphingMesh needs a target");
}

bool MorphingMesh::morphs(int attribute) const {
    const VertexArray* first = targets.front()->arrays[attribute];
    for (const VertexBuffer* target : targets) {
        requireState(sameShape(target->arrays[attribute], first), "the morph targets differ in their arrays");
    }
    requireState(!first || sameShape(first, vertices->arrays[attribute]), "a morph target does not match its base");
    return first != nullptr;
}

void MorphingMesh::deform(Pose& pose, Work& work) {
    work.addObjects(targets.size());
    const Vec4 baseColor = pose.defaultColor;
    for (size_t t = 0; t < targets.size(); ++t) {
        pose.defaultColor += weights[t] * (unpackColor(targets[t]->defaultColor) - baseColor);
    }
    for (int attribute = 0; attribute < VertexBuffer::kRoleCount; ++attribute) {
        if (!morphs(attribute)) continue;
        const VertexValues& base = *vertices->arrays[attribute]->values;
        work.addElements(base.size());
        std::vector<Vec4> result(base.size());
        for (size_t v = 0; v < base.size(); ++v) result[v] = morphValue(base[v], attribute);
        for (size_t t = 0; t < targets.size(); ++t) {
            if (weights[t] == 0) continue;
            work.addElements(base.size());
            const VertexValues& target = *targets[t]->arrays[attribute]->values;
            for (size_t v = 0; v < base.size(); ++v) {
                result[v] += weights[t] * (morphValue(target[v], attribute) - morphValue(base[v], attribute));
            }
        }
        if (attribute == VertexBuffer::kColor) {
            for (Vec4& color : result) color = glm::clamp(color, 0.0F, 255.0F);
        }
        pose.replace(static_cast<VertexBuffer::Role>(attribute), std::move(result));
    }
}

void MorphingMesh::traceReferences(Tracer& tracer) {
    Mesh::traceReferences(tracer);
    tracer(targets);
}

}  // namespace softkey::m3g
