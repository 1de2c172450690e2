#include <map>

#include "jsr184/scene/deformed_mesh.h"

namespace softkey::m3g {

SkinnedMesh& SkinnedMesh::make(Heap& heap, VertexBuffer& vertices, std::vector<Submesh> submeshes, Group& skeleton) {
    // A forged handle can reach anything on the heap, so a mesh that cannot have its skeleton never goes there.
    auto made = std::make_unique<SkinnedMesh>(vertices, std::move(submeshes));
    made->checkChild(skeleton);
    auto& mesh = static_cast<SkinnedMesh&>(heap.adopt(std::move(made)));
    mesh.adoptChild(skeleton);
    mesh.skeleton_ = &skeleton;
    return mesh;
}

uint32_t SkinnedMesh::indexOf(const Node& bone, Work& work) const {
    require(bone.isWithin(*skeleton_), "the bone is not in the skeleton");
    const uint32_t index = std::ranges::find(bones, &bone, &Bone::node) - bones.begin();
    work.addElements(index / 64);
    return index;
}

void SkinnedMesh::addTransform(Heap& heap, Node& bone, int32_t weight, int32_t first, int32_t count, Work& work) {
    const uint32_t index = indexOf(bone, work);
    const Range range{index, weight, first, count};
    checkRange(range);
    const Mat4 rest = transformTo(bone, work).value_or(kIdentity);
    heap.grew(sizeof(Range) + (index == bones.size() ? sizeof(Bone) : 0) +
              std::max(0, first + count - vertexLimit_) * sizeof(Influence));
    if (index == bones.size()) bones.push_back({&bone, rest});
    ranges.edit().push_back(range);
    pin(bone);
    countRange(range);
    influences_.reset();
    paidForInfluences_ = false;
}

void SkinnedMesh::checkRange(const Range& range) const {
    const auto [bone, weight, first, count] = range;
    require(weight > 0 && count > 0, "a bone's weight and number of vertices must be positive");
    requireInRange(first >= 0 && count <= kMaxVertices - first, "a bone's vertices are outside 0 to 65535");
    requireWithinLimit(links_ + count <= kMaxSkinLinks, "a SkinnedMesh may have a million links to bones");
}

void SkinnedMesh::countRange(const Range& range) {
    links_ += range.count;
    vertexLimit_ = std::max(vertexLimit_, range.first + range.count);
}

void SkinnedMesh::pin(Node& bone) {
    for (Node* node = &bone; node != skeleton_; node = node->parent) node->leadsToBone = true;
}

void SkinnedMesh::pinBones() {
    for (const Bone& bone : bones) pin(*bone.node);
}

Mat4 SkinnedMesh::restTransform(const Node& bone, Work& work) const {
    const uint32_t index = indexOf(bone, work);
    return index < bones.size() ? bones[index].rest : kIdentity;
}

std::vector<SkinnedMesh::WeightedVertex> SkinnedMesh::verticesOf(const Node& bone, Work& work) {
    const uint32_t index = indexOf(bone, work);
    const Influences& all = influences(work);
    work.addElements(all.size());
    std::vector<WeightedVertex> found;
    for (int32_t vertex = 0; vertex < vertexLimit_; ++vertex) {
        for (int i = 0; i < kMaxBonesPerVertex; ++i) {
            const float weight = all[vertex].weights[i];
            if (all[vertex].bones[i] == index && weight > 0) found.push_back({vertex, weight});
        }
    }
    return found;
}

const SkinnedMesh::Influences& SkinnedMesh::influences(Work& work) {
    if (influences_) return *influences_;
    if (!paidForInfluences_) work.addElements(links_);
    paidForInfluences_ = true;
    // A bone that is given again for a vertex adds to its weight there.
    std::vector<std::map<uint32_t, int64_t>> totals(vertexLimit_);
    for (const Range& range : *ranges) {
        for (auto& total : std::span(totals).subspan(range.first, range.count)) total[range.bone] += range.weight;
    }
    Influences result(vertexLimit_);
    for (int32_t vertex = 0; vertex < vertexLimit_; ++vertex) {
        std::vector<std::pair<int64_t, uint32_t>> heaviest;
        for (const auto& [bone, weight] : totals[vertex]) heaviest.emplace_back(weight, bone);
        std::ranges::sort(heaviest, std::greater{});
        heaviest.resize(std::min<size_t>(heaviest.size(), kMaxBonesPerVertex));
        double sum = 0;
        for (const auto& [weight, bone] : heaviest) sum += weight;
        for (size_t i = 0; i < heaviest.size(); ++i) {
            result[vertex].bones[i] = heaviest[i].second;
            result[vertex].weights[i] = heaviest[i].first / sum;
        }
    }
    influences_ = std::make_shared<const Influences>(std::move(result));
    return *influences_;
}

void SkinnedMesh::deform(Pose& pose, Work& work) {
    const int32_t count = vertices->vertexCount();
    requireState(vertexLimit_ <= count, "a bone has vertices beyond the end of the vertex buffer");
    if (bones.empty()) return;
    work.addElements(count + bones.size());
    const Influences& all = influences(work);

    const Mat4 scaling = pose.positionScaling.matrix();
    std::vector<Mat4> forPositions;
    std::vector<Mat3> forNormals;
    for (const Bone& bone : bones) {
        const Mat4 movement = bone.node->transformTo(*this, work).value_or(kIdentity) * bone.rest;
        forPositions.push_back(movement * scaling);
        forNormals.push_back(normalMatrix(movement));
    }

    const VertexValues& stored = *vertices->arrays[VertexBuffer::kPosition]->values;
    const bool hasNormals = pose.attributes[VertexBuffer::kNormal].present();
    std::vector<Vec4> positions(count, Vec4(0));
    std::vector<Vec4> normals(hasNormals ? count : 0);
    for (int32_t vertex = 0; vertex < count; ++vertex) {
        const Vec4 position(Vec3(stored[vertex]), 1);
        const Vec3 normal = pose.normalAt(vertex);
        Vec3 movedNormal(0);
        if (vertex >= vertexLimit_ || all[vertex].weights[0] == 0) {
            positions[vertex] = scaling * position;
            movedNormal = normal;
        } else {
            const Influence& influence = all[vertex];
            for (int i = 0; i < kMaxBonesPerVertex && influence.weights[i] > 0; ++i) {
                positions[vertex] += forPositions[influence.bones[i]] * position * influence.weights[i];
                if (hasNormals) movedNormal += forNormals[influence.bones[i]] * normal * influence.weights[i];
            }
        }
        if (hasNormals) normals[vertex] = Vec4(movedNormal - Pose::Attribute::kNormalBias, 0);
    }
    pose.positionScaling = {};
    pose.replace(VertexBuffer::kPosition, std::move(positions));
    if (hasNormals) pose.replace(VertexBuffer::kNormal, std::move(normals));
}

void SkinnedMesh::traceReferences(Tracer& tracer) {
    Mesh::traceReferences(tracer);
    tracer(skeleton_);
}

void SkinnedMesh::trace(Tracer& tracer) {
    Node::trace(tracer);
    for (Bone& bone : bones) tracer(bone.node);
}

size_t SkinnedMesh::extraBytes() const {
    return Mesh::extraBytes() + bones.size() * sizeof(Bone) + ranges->size() * sizeof(Range) +
           vertexLimit_ * sizeof(Influence);
}

}  // namespace softkey::m3g
