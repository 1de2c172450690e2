#include <fmt/core.h>

#include "host/viewer/figure_files.h"
#include "host/viewer/gltf/export.h"
#include "host/viewer/gltf/gltf_builder.h"
#include "jsr184/scene/rules.h"
#include "oem/micro3d/data/figure.h"

namespace softkey::host {
namespace {

using Polygon = micro3d::Model::Polygon;

class FigureExport {
public:
    explicit FigureExport(const FigureFiles& files) : files_(files), model_(files.model) {}

    std::string write() {
        const int root = builder_.addNode("figure", GltfBuilder::kNoParent);
        addSkeleton(root);
        // glTF cannot switch parts on and off, so each pattern is a scene, together with pattern 0.
        std::map<int, std::map<Look, std::vector<const Polygon*>>> patterns;
        for (const Polygon& polygon : model_.polygons) patterns[polygon.pattern][lookOf(polygon)].push_back(&polygon);
        std::vector<int> always{root};
        for (const auto& [pattern, groups] : patterns) {
            tinygltf::Mesh mesh;
            for (const auto& [look, polygons] : groups) mesh.primitives.push_back(primitiveOf(look, polygons));
            const std::string name = fmt::format("pattern {}", pattern);
            const int node = builder_.addNode(name, GltfBuilder::kNoParent);
            builder_.file().nodes[node].mesh = builder_.addMesh(std::move(mesh));
            builder_.file().nodes[node].skin = skin_;
            always.push_back(node);
            if (pattern != 0 || patterns.size() == 1) builder_.addScene(name, always);
            if (pattern != 0) always.pop_back();
        }
        for (size_t index = 0; index < files_.actions.list.size(); ++index) addAction(index);
        return builder_.toGlb();
    }

private:
    // A texture's number, and the flags that a material depends on.
    using Look = std::pair<int, int>;
    struct Vertex {
        m3g::Vec3 position;
        m3g::Vec3 normal;
        uint16_t bone;
    };
    struct Joint {
        int moved;
        // Absent unless an action shears the bone.
        std::optional<int> sheared;
    };

    static Look lookOf(const Polygon& polygon) {
        constexpr int kShown = Polygon::kColorKey | Polygon::kBlendBits | Polygon::kTwoSided | Polygon::kLit;
        return {polygon.texture, polygon.flags & kShown};
    }

    bool isEverSheared(size_t bone) const {
        return std::ranges::any_of(files_.actions.list, [bone](const micro3d::Action& action) {
            if (bone >= action.motions.size()) return false;
            const std::optional<m3g::Mat4>& constant = action.motions[bone].constant;
            return constant && SplitMatrix(*constant).shears();
        });
    }

    void addSkeleton(int root) {
        const micro3d::Figure atRest(model_);
        std::vector<int> nodes;
        std::vector<m3g::Mat4> inverseBinds;
        for (size_t index = 0; index < model_.bones.size(); ++index) {
            const micro3d::Model::Bone& bone = model_.bones[index];
            const std::string name = fmt::format("bone {}", index);
            const int rest =
                builder_.addNodes(name + " at rest", bone.parent < 0 ? root : nodes[bone.parent], bone.rest);
            Joint& joint = joints_.emplace_back(Joint{builder_.addNode(name, rest), std::nullopt});
            if (isEverSheared(index)) joint.sheared = builder_.addNode(name + " shear", joint.moved);
            nodes.push_back(joint.sheared.value_or(joint.moved));
            // A bone that is flat at rest cannot be bound there, so its vertices stay in its own space.
            const std::optional<m3g::Mat4> inverse = m3g::tryInverse(atRest.bones[index]);
            const m3g::Mat4 bind = inverse ? atRest.bones[index] : m3g::kIdentity;
            inverseBinds.push_back(inverse.value_or(m3g::kIdentity));
            for (int left = bone.vertexCount; left > 0; --left) {
                const size_t at = vertices_.size();
                const m3g::Vec3 normal = model_.normals.empty() ? m3g::Vec3(0) : m3g::Mat3(bind) * model_.normals[at];
                vertices_.push_back({bind * m3g::Vec4(model_.positions[at], 1), normal, static_cast<uint16_t>(index)});
            }
        }
        m3g::requireState(!nodes.empty(), "it has no shapes");
        // The root holds the bones together, if they form several trees.
        nodes.push_back(root);
        inverseBinds.push_back(m3g::kIdentity);
        skin_ = builder_.addSkin(nodes, inverseBinds);
    }

    SurfaceLook surfaceOf(const Look& look) const {
        const auto [texture, flags] = look;
        SurfaceLook surface{.isLit = (flags & Polygon::kLit) != 0 && !model_.normals.empty(),
                            .isTwoSided = (flags & Polygon::kTwoSided) != 0,
                            .isBlended = (flags & Polygon::kBlendBits) != 0};
        if (surface.isBlended) surface.colour.a = 0.5F;
        if (texture == Polygon::kUntextured || texture >= std::ssize(files_.textures)) return surface;
        const bool isKeyed = (flags & Polygon::kColorKey) != 0;
        surface.texture = isKeyed ? &*files_.textures[texture].keyed : &*files_.textures[texture].opaque;
        if (isKeyed) surface.alphaThreshold = 0.5F;
        return surface;
    }

    tinygltf::Primitive primitiveOf(const Look& look, const std::vector<const Polygon*>& polygons) {
        // A polygon often has one whole coordinate all over, and rounding must not take it to the texel before.
        constexpr float kNudge = 1.0F / 16;
        // A figure's polygons show their clockwise side, and glTF's the other. A quad's corners form a strip.
        constexpr int kCorners[] = {0, 2, 1, 1, 2, 3};
        const SurfaceLook surface = surfaceOf(look);
        const m3g::Vec2 size =
            surface.texture ? m3g::Vec2(surface.texture->width, surface.texture->height) : m3g::Vec2(256);
        std::vector<m3g::Vec3> positions;
        std::vector<m3g::Vec3> normals;
        std::vector<m3g::Vec4> colours;
        std::vector<m3g::Vec2> coordinates;
        std::vector<glm::u16vec4> joints;
        for (const Polygon* polygon : polygons) {
            for (const int corner : std::span(kCorners).first(polygon->cornerCount == 4 ? 6 : 3)) {
                const Vertex& vertex = vertices_[polygon->vertices[corner]];
                positions.push_back(vertex.position);
                normals.push_back(vertex.normal);
                colours.emplace_back(m3g::Vec3(m3g::unpackColor(polygon->color)), 1);
                coordinates.push_back((m3g::Vec2(polygon->texels[corner]) + kNudge) / size);
                joints.emplace_back(vertex.bone, 0, 0, 0);
            }
        }
        tinygltf::Primitive primitive;
        primitive.material = builder_.addMaterial(surface);
        primitive.attributes["POSITION"] = builder_.addPositions(positions);
        if (!model_.normals.empty()) primitive.attributes["NORMAL"] = builder_.addNormals(normals);
        if (look.first == Polygon::kUntextured) {
            primitive.attributes["COLOR_0"] = builder_.addColours(colours);
        } else {
            primitive.attributes["TEXCOORD_0"] = builder_.addTexCoords(coordinates);
        }
        builder_.addInfluences(primitive.attributes, joints, std::vector(joints.size(), m3g::Vec4(1, 0, 0, 0)));
        return primitive;
    }

    void addAction(size_t index) {
        constexpr int64_t kMostSamples = 4'000'000;
        const micro3d::Action& action = files_.actions.list[index];
        const size_t bones = std::min(action.motions.size(), joints_.size());
        samples_ += (action.frameCount + 1) * static_cast<int64_t>(bones + 1);
        m3g::requireWithinLimit(samples_ <= kMostSamples, "its actions have over 4 million poses of a bone");
        std::vector<float> seconds;
        for (int frame = 0; frame <= action.frameCount; ++frame)
            seconds.push_back(std::chrono::duration<float>(frame * FigureFiles::kTimePerFrame).count());
        std::vector<NodeMotion> motions;
        for (size_t bone = 0; bone < bones; ++bone) {
            const Joint& joint = joints_[bone];
            NodeMotion moved{joint.moved};
            NodeMotion sheared{joint.sheared.value_or(0)};
            for (int64_t frame = 0; frame <= action.frameCount; ++frame) {
                const auto fixedFrame = static_cast<int32_t>(std::min<int64_t>(frame * micro3d::kOneFrame, INT32_MAX));
                const SplitMatrix split(action.motions[bone].at(fixedFrame));
                moved.placements.push_back(split.outer);
                sheared.placements.push_back({.rotation = split.inner});
            }
            motions.push_back(std::move(moved));
            if (joint.sheared) motions.push_back(std::move(sheared));
        }
        builder_.addAnimation(fmt::format("action {}", index), seconds, motions);
    }

    const FigureFiles& files_;
    const micro3d::Model& model_;
    GltfBuilder builder_;
    std::vector<Joint> joints_;
    std::vector<Vertex> vertices_;
    int skin_ = 0;
    int64_t samples_ = 0;
};

}  // namespace

std::string figureAsGlb(const FigureFiles& files) {
    return FigureExport(files).write();
}

}  // namespace softkey::host
