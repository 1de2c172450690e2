#include <fmt/core.h>

#include "host/viewer/gltf/export.h"
#include "host/viewer/gltf/mesh_export.h"
#include "host/viewer/model.h"
#include "jsr184/scene/animation.h"

namespace softkey::host {
namespace {

Placement placementOf(const m3g::Node& node) {
    return {node.translation, node.orientation, node.scale};
}

class SceneExport {
public:
    explicit SceneExport(Model& model) : model_(model), meshes_(builder_) {
        for (m3g::Object3D* root : model.file.roots) {
            if (auto* node = dynamic_cast<m3g::Node*>(root)) roots_.push_back(node);
        }
    }

    std::string write() {
        const double length = startTracks();
        animate(0);
        for (m3g::Node* root : roots_) sceneRoots_.push_back(addBranch(*root, GltfBuilder::kNoParent));
        builder_.addScene("scene", sceneRoots_);
        addAnimation(length);
        return builder_.toGlb();
    }

private:
    struct Written {
        m3g::Node* node;
        // The first has what animation drives, and the second, which may be the same, the mesh and the children.
        int outer;
        int inner;
    };

    // Gives the milliseconds in which every track has played once.
    double startTracks() {
        constexpr double kLongest = 600'000;
        double length = 0;
        for (m3g::Object3D* object : model_.file.objects) {
            auto* const track = dynamic_cast<m3g::AnimationTrack*>(object);
            if (!track) continue;
            // Some files leave the controllers to the game.
            if (!track->controller) track->controller = &model_.heap.make<m3g::AnimationController>();
            const m3g::AnimationController& controller = *track->controller;
            double end = controller.speed == 0 ? 0 : track->sequence->duration / std::abs(double{controller.speed});
            if (controller.activeStart != controller.activeEnd)
                end = std::min<double>(controller.activeEnd, std::max(controller.activeStart, 0) + end);
            if (end > length) length = std::min(end, kLongest);
        }
        return length;
    }

    void animate(int32_t millis) {
        m3g::Work work;
        for (m3g::Node* root : roots_) root->animate(millis, work);
    }

    int addBranch(m3g::Node& node, int parent) {
        std::string name = m3g::typeName(node.type());
        if (node.userId != 0) name += fmt::format(" {}", node.userId);
        if (!node.rendered) name += " (hidden)";
        const int outer = builder_.addNode(name, parent, placementOf(node));
        const bool hasMatrix = node.hasMatrix && node.matrix != m3g::kIdentity;
        const int inner = hasMatrix ? builder_.addNodes(name + " matrix", outer, node.matrix) : outer;
        innerNodes_[&node] = inner;
        if (!node.tracks.empty()) animated_.push_back({&node, outer, inner});
        for (m3g::Node* child : node.children()) addBranch(*child, inner);

        if (const auto* camera = dynamic_cast<m3g::Camera*>(&node)) addCamera(*camera, inner);
        std::optional<int> shape;
        if (const auto* sprite = dynamic_cast<m3g::Sprite3D*>(&node)) shape = meshes_.add(*sprite);
        if (m3g::Mesh* mesh = m3g::asMesh(node)) shape = meshes_.add(*mesh);
        if (!shape) return outer;
        const auto* const skinned = dynamic_cast<m3g::SkinnedMesh*>(&node);
        const int holder = skinned ? addSkinnedNode(*skinned, name) : inner;
        builder_.file().nodes[holder].mesh = *shape;
        return outer;
    }

    // In glTF only its joints move a skin, so its node stands outside the tree.
    int addSkinnedNode(const m3g::SkinnedMesh& mesh, const std::string& name) {
        std::vector<int> joints{innerNodes_.at(&mesh)};
        std::vector<m3g::Mat4> inverseBinds{m3g::kIdentity};
        for (const m3g::SkinnedMesh::Bone& bone : mesh.bones) {
            joints.push_back(innerNodes_.at(bone.node));
            inverseBinds.push_back(bone.rest);
        }
        const int node = builder_.addNode(name + " skin", GltfBuilder::kNoParent);
        builder_.file().nodes[node].skin = builder_.addSkin(joints, inverseBinds);
        sceneRoots_.push_back(node);
        return node;
    }

    void addCamera(const m3g::Camera& camera, int node) {
        const bool isPerspective = camera.kind == m3g::Camera::Kind::Perspective;
        const double sum = double{camera.fieldOfView} + camera.aspectRatio + camera.near + camera.far;
        const bool isSound = std::isfinite(sum) && camera.near >= 0 && camera.far > camera.near;
        if (camera.kind == m3g::Camera::Kind::Generic || !isSound) return;
        builder_.file().nodes[node].camera = static_cast<int>(builder_.file().cameras.size());
        tinygltf::Camera& written = builder_.file().cameras.emplace_back();
        written.type = isPerspective ? "perspective" : "orthographic";
        written.perspective.yfov = glm::radians(camera.fieldOfView);
        written.perspective.aspectRatio = camera.aspectRatio;
        written.orthographic.ymag = camera.fieldOfView / 2;
        written.orthographic.xmag = written.orthographic.ymag * camera.aspectRatio;
        written.perspective.znear = written.orthographic.znear = camera.near;
        written.perspective.zfar = written.orthographic.zfar = camera.far;
    }

    // Tracks can be blended, and can follow splines that glTF lacks, so the scene is played and sampled.
    void addAnimation(double length) {
        constexpr double kFinestStep = 25;
        constexpr double kMostSamples = 2'000'000;
        if (animated_.empty() || length < 1) return;
        const auto objects = static_cast<double>(model_.file.objects.size());
        const auto step = static_cast<int32_t>(std::max(kFinestStep, length * objects / kMostSamples));
        const auto last = static_cast<int32_t>(length);
        std::vector<float> seconds;
        std::vector<NodeMotion> motions(2 * animated_.size());
        for (int32_t millis = 0; millis < last + step; millis += step) {
            animate(std::min(millis, last));
            seconds.push_back(static_cast<float>(std::min(millis, last)) / 1000);
            for (size_t index = 0; index < animated_.size(); ++index)
                sample(animated_[index], motions[2 * index], motions[2 * index + 1]);
        }
        builder_.addAnimation("animation", seconds, motions);
    }

    void sample(const Written& written, NodeMotion& movement, NodeMotion& morphing) {
        constexpr size_t kMostWeights = size_t{1} << 24;
        movement.node = written.outer;
        movement.placements.push_back(placementOf(*written.node));
        morphing.node = written.inner;
        const auto* const mesh = dynamic_cast<m3g::MorphingMesh*>(written.node);
        if (!mesh || builder_.file().nodes[written.inner].mesh < 0) return;
        m3g::requireWithinLimit((weights_ += mesh->weights.size()) <= kMostWeights, "it has too many morph targets");
        morphing.weights.insert(morphing.weights.end(), mesh->weights.begin(), mesh->weights.end());
    }

    Model& model_;
    GltfBuilder builder_;
    MeshExport meshes_;
    std::vector<m3g::Node*> roots_;
    std::vector<int> sceneRoots_;
    std::map<const m3g::Node*, int> innerNodes_;
    std::vector<Written> animated_;
    size_t weights_ = 0;
};

}  // namespace

std::string sceneAsGlb(Model& model) {
    return SceneExport(model).write();
}

}  // namespace softkey::host
