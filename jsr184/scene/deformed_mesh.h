#pragma once

#include "jsr184/scene/mesh.h"
#include "jsr184/scene/world.h"

namespace softkey::m3g {

class MorphingMesh final : public Concrete<MorphingMesh, Mesh, ObjectType::MorphingMesh> {
public:
    static constexpr const char* kTypeName = "m3g.MorphingMesh";

    MorphingMesh() = default;
    MorphingMesh(VertexBuffer& base, std::vector<Submesh> submeshes, std::vector<VertexBuffer*> targets);

    size_t extraBytes() const override { return Mesh::extraBytes() + targets.size() * 2 * sizeof(void*); }
    void serialize(Archive& archive) override;

    std::vector<VertexBuffer*> targets;
    // One for each target.
    std::vector<float> weights;

private:
    void deform(Pose& pose, Work& work) override;
    bool morphs(int attribute) const;
    void traceReferences(Tracer& tracer) override;
};

class SkinnedMesh final : public Concrete<SkinnedMesh, Mesh, ObjectType::SkinnedMesh> {
public:
    static constexpr const char* kTypeName = "m3g.SkinnedMesh";

    struct Bone {
        Node* node;
        // From the mesh's coordinates to the bone's, at rest.
        Mat4 rest;
    };
    struct Range {
        uint32_t bone;
        int32_t weight;
        int32_t first;
        int32_t count;
    };
    struct WeightedVertex {
        int32_t index;
        float weight;
    };

    using Concrete::Concrete;
    // Use this rather than the constructor: the skeleton is linked to the mesh only once that is safely on the heap.
    static SkinnedMesh& make(Heap& heap, VertexBuffer& vertices, std::vector<Submesh> submeshes, Group& skeleton);

    void addTransform(Heap& heap, Node& bone, int32_t weight, int32_t first, int32_t count, Work& work);
    Mat4 restTransform(const Node& bone, Work& work) const;
    std::vector<WeightedVertex> verticesOf(const Node& bone, Work& work);

    Group* skeleton() const { return static_cast<Group*>(skeleton_); }
    std::span<Node* const> children() const override { return {&skeleton_, 1}; }
    void trace(Tracer& tracer) override;
    size_t extraBytes() const override;
    void serialize(Archive& archive) override;
    void checkLinks(Archive& archive) override;
    void afterLoading(vm::Vm& /*vm*/) override { pinBones(); }

    std::vector<Bone> bones;
    Shared<std::vector<Range>> ranges;

private:
    // The bones that move one vertex, heaviest first. Unused places have no weight.
    struct Influence {
        std::array<uint32_t, kMaxBonesPerVertex> bones{};
        std::array<float, kMaxBonesPerVertex> weights{};
    };
    using Influences = std::vector<Influence>;

    // The place in `bones`, or their number if the node moves no vertex.
    uint32_t indexOf(const Node& bone, Work& work) const;
    void checkRange(const Range& range) const;
    void countRange(const Range& range);
    void pin(Node& bone);
    void pinBones();
    const Influences& influences(Work& work);
    void deform(Pose& pose, Work& work) override;
    void finishDuplicate() override { pinBones(); }
    void traceReferences(Tracer& tracer) override;

    Node* skeleton_ = nullptr;
    size_t links_ = 0;
    int32_t vertexLimit_ = 0;
    // Worked out from the ranges when first needed.
    std::shared_ptr<const Influences> influences_;
    // A state leaves out the influences, but the game does not pay for them twice.
    bool paidForInfluences_ = false;
};

}  // namespace softkey::m3g
