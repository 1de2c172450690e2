// An exported file is played by the rules of the glTF specification, and compared with what the engine itself shows.

#include <tiny_gltf.h>

#include <cstring>
#include <glm/ext/matrix_transform.hpp>

#include "base/os/files.h"
#include "base/os/scratch_folder.h"
#include "host/viewer/figure_files.h"
#include "host/viewer/gltf/export.h"
#include "host/viewer/gltf/placement.h"
#include "host/viewer/model.h"
#include "jsr184/file/writer.h"
#include "midp/codecs/image_codec.h"
#include "oem/micro3d/data/figure.h"
#include "tests/unit/jsr184/scene_kit.h"

namespace softkey::m3g {
namespace {

Mat4 matrixOf(const host::Placement& placement) {
    return glm::scale(glm::translate(kIdentity, placement.translation) * glm::mat4_cast(placement.rotation),
                      placement.scale);
}

class GltfPlayer {
public:
    explicit GltfPlayer(const std::string& glb) {
        tinygltf::TinyGLTF reader;
        reader.SetImageLoader([](auto...) { return true; }, nullptr);
        std::string error;
        REQUIRE_MESSAGE(reader.LoadBinaryFromMemory(&file, &error, nullptr, asBytes(glb).data(), glb.size()), error);
    }

    template <class Item>
    std::vector<Item> read(int accessor) const {
        const ByteView bytes = view(file.accessors.at(accessor).bufferView);
        std::vector<Item> items(bytes.size() / sizeof(Item));
        std::memcpy(items.data(), bytes.data(), bytes.size());
        return items;
    }
    ByteView view(int index) const {
        const tinygltf::BufferView& part = file.bufferViews.at(index);
        return ByteView(file.buffers.at(0).data).subspan(part.byteOffset, part.byteLength);
    }

    // The time must be that of a sample.
    void seek(int animation, float seconds) {
        for (const tinygltf::AnimationChannel& channel : file.animations.at(animation).channels) {
            const tinygltf::AnimationSampler& sampler = file.animations[animation].samplers.at(channel.sampler);
            const std::vector<float> times = read<float>(sampler.input);
            const std::vector<float> values = read<float>(sampler.output);
            const auto width = std::ssize(values) / std::ssize(times);
            const auto first =
                values.begin() + width * (std::ranges::lower_bound(times, seconds - 1e-4F) - times.begin());
            tinygltf::Node& node = file.nodes.at(channel.target_node);
            const std::map<std::string, std::vector<double>*> targets{{"translation", &node.translation},
                                                                      {"rotation", &node.rotation},
                                                                      {"scale", &node.scale},
                                                                      {"weights", &node.weights}};
            targets.at(channel.target_path)->assign(first, first + width);
        }
    }

    std::vector<Vec3> verticesOf(int index, const tinygltf::Primitive& primitive) const {
        const tinygltf::Node& node = file.nodes.at(index);
        std::vector<Vec3> points = read<Vec3>(primitive.attributes.at("POSITION"));
        for (size_t at = 0; at < points.size(); ++at) {
            for (size_t target = 0; target < node.weights.size(); ++target)
                points[at] += static_cast<float>(node.weights[target]) *
                              read<Vec3>(primitive.targets.at(target).at("POSITION"))[at];
            points[at] = (node.skin < 0 ? toWorld(index) : skinMatrix(file.skins[node.skin], primitive, at)) *
                         Vec4(points[at], 1);
        }
        return points;
    }

    int firstNodeWithMesh() const {
        return std::ranges::find_if(file.nodes, [](const tinygltf::Node& node) { return node.mesh == 0; }) -
               file.nodes.begin();
    }

    tinygltf::Model file;

private:
    Mat4 toWorld(int index) const {
        const tinygltf::Node& node = file.nodes.at(index);
        host::Placement own;
        if (const auto& t = node.translation; !t.empty()) own.translation = Vec3(t[0], t[1], t[2]);
        if (const auto& r = node.rotation; !r.empty()) own.rotation = glm::dquat(r[3], r[0], r[1], r[2]);
        if (const auto& s = node.scale; !s.empty()) own.scale = Vec3(s[0], s[1], s[2]);
        for (int parent = 0; parent < std::ssize(file.nodes); ++parent) {
            if (std::ranges::count(file.nodes[parent].children, index) > 0) return toWorld(parent) * matrixOf(own);
        }
        return matrixOf(own);
    }

    Mat4 skinMatrix(const tinygltf::Skin& skin, const tinygltf::Primitive& primitive, size_t vertex) const {
        const auto joints = read<std::array<uint16_t, 4>>(primitive.attributes.at("JOINTS_0")).at(vertex);
        const Vec4 weights = read<Vec4>(primitive.attributes.at("WEIGHTS_0")).at(vertex);
        Mat4 sum(0);
        for (int i = 0; i < 4 && weights[i] > 0; ++i)
            sum += weights[i] * toWorld(skin.joints.at(joints[i])) * read<Mat4>(skin.inverseBindMatrices).at(joints[i]);
        return sum;
    }
};

struct ExportKit : SceneKit {
    GltfPlayer exported(Object3D& root) const {
        const std::string path = scratch.path() + "/scene.m3g";
        softkey::writeFile(path, asText(writeFile({&root})));
        host::Model model(path);
        return GltfPlayer(host::sceneAsGlb(model));
    }

    void checkMovesAlike(Group& root, Mesh& mesh) {
        GltfPlayer player = exported(root);
        for (const int millis : {0, 250, 1000}) {
            player.seek(0, static_cast<float>(millis) / 1000);
            root.animate(millis, work);
            const Pose pose = mesh.pose(work).value_or(Pose());
            const Mat4 toWorld = mesh.transformTo(root, work).value_or(kIdentity) * pose.positionScaling.matrix();
            const std::vector<Vec3> points =
                player.verticesOf(player.firstNodeWithMesh(), player.file.meshes.at(0).primitives.at(0));
            REQUIRE(points.size() == 4);
            for (size_t at = 0; at < points.size(); ++at)
                CHECK(isNear(points[at], toWorld * Vec4(Vec3(pose.attributes[VertexBuffer::kPosition].at(at)), 1)));
        }
    }

    ScratchFolder scratch;
};

TEST_CASE("any affine matrix splits into what glTF's nodes can hold") {
    const Mat3 kMatrices[] = {{1, 0, 0, 2, 1, 0, 0, 0, 1}, {0, 2, 0, 3, 0, 0, 0, 0, 1}, {1, 2, 3, -4, 5, 6, 7, 8, -9},
                              {1, 2, 3, 2, 4, 6, 0, 0, 0}, {0, 0, 0, 0, 0, 0, 0, 5, 0}, Mat3(0)};
    for (const Mat3& each : kMatrices) {
        const Mat4 matrix = moved(1, 2, 3) * Mat4(each);
        const host::SplitMatrix split(matrix);
        const Mat4 product = matrixOf(split.outer) * glm::mat4_cast(split.inner);
        for (int column = 0; column < 4; ++column) CHECK(isNear(product[column], matrix[column]));
    }
    CHECK_FALSE(host::SplitMatrix(Mat4(kMatrices[1])).shears());
}

TEST_CASE_FIXTURE(ExportKit, "an exported skin moves as M3G moves it") {
    auto& root = make<Group>();
    auto& skeleton = make<Group>();
    auto& upper = addTo<Group>(skeleton);
    auto& lower = addTo<Group>(upper);
    lower.translation = {1, 0, 0};
    SkinnedMesh& mesh = SkinnedMesh::make(heap, square(), oneSubmesh(), skeleton);
    mesh.vertices->scalings[VertexBuffer::kPosition] = {2, {0, 1, 0}};
    mesh.setMatrix(Mat4(Mat3(1, 0, 0, 0.5F, 1, 0, 0, 0, -1)));
    mesh.addTransform(heap, upper, 1, 1, 2, work);
    mesh.addTransform(heap, lower, 3, 2, 2, work);
    drive(upper, Property::Orientation,
          sequence(Interpolation::Slerp, 1000, {{0, {0, 0, 0, 1}}, {1000, {0, 0.6F, 0, 0.8F}}}));
    drive(lower, Property::Translation,
          sequence(Interpolation::Spline, 1000, {{0, {1, 0, 0}}, {400, {1, 3, 0}}, {1000, {0, 0, 2}}}));
    root.addChild(mesh);
    checkMovesAlike(root, mesh);
}

TEST_CASE_FIXTURE(ExportKit, "an exported morph moves as M3G moves it") {
    auto& root = make<Group>();
    auto& target = make<VertexBuffer>();
    target.setPositions(&shorts(3, {-3, 1, 0, -1, -1, 5, 1, 2, 0, 1, -1, 0}), 1);
    auto& mesh = make<MorphingMesh>(square(), oneSubmesh(), std::vector{&target});
    drive(mesh, Property::MorphWeights, sequence(Interpolation::Linear, 1000, {{0, {0}}, {1000, {1}}}));
    drive(mesh, Property::Scale, sequence(Interpolation::Step, 1000, {{0, {1}}, {200, {2}}}));
    root.addChild(mesh);
    checkMovesAlike(root, mesh);
}

TEST_CASE_FIXTURE(ExportKit, "an export keeps textures, colours and the side that shows") {
    Mesh& mesh = squareMesh(0xFFBC0000);
    lookOf(mesh).textures[0] = &make<Texture2D>(fourColors());
    lookOf(mesh).textures[0]->translation = {0.5F, 0, 0};
    lookOf(mesh).polygonMode = &make<PolygonMode>();
    lookOf(mesh).polygonMode->culling = Polygons::Culling::Front;
    const GltfPlayer player = exported(mesh);
    const tinygltf::Primitive& primitive = player.file.meshes.at(0).primitives.at(0);
    const tinygltf::Material& material = player.file.materials.at(primitive.material);
    CHECK(material.extensions.contains("KHR_materials_unlit"));
    // 188 in sRGB is half the light.
    CHECK(material.pbrMetallicRoughness.baseColorFactor[0] == doctest::Approx(0.5).epsilon(0.005));
    CHECK(midp::decodeImage(player.view(player.file.images.at(0).bufferView)).bitmap.pixels ==
          std::vector<Pixel>{0xFFFF0000, 0xFF00FF00, 0xFF0000FF, kWhite});
    CHECK(player.read<Vec2>(primitive.attributes.at("TEXCOORD_0")).at(1) == Vec2(0.5F, 1));
    const std::vector<Vec3> points = player.read<Vec3>(primitive.attributes.at("POSITION"));
    const std::vector<uint16_t> corners = player.read<uint16_t>(primitive.indices);
    CHECK(glm::cross(points[corners[1]] - points[corners[0]], points[corners[2]] - points[corners[0]]).z < 0);

    CHECK_THROWS_WITH(exported(make<Group>()), "it has no shapes");
}

TEST_CASE("an exported figure moves as Mascot Capsule moves it, and faces outward") {
    const host::FigureFiles files("samples/mascot/resources/robot.mbac", "", {});
    GltfPlayer player(host::figureAsGlb(files));
    REQUIRE(player.file.animations.size() == files.actions.list.size());
    CHECK_FALSE(player.file.images.empty());
    micro3d::Figure figure(files.model);
    figure.pose(files.actions.list[0], 5 * micro3d::kOneFrame);
    std::vector<Vec3> expected;
    for (size_t bone = 0; bone < files.model.bones.size(); ++bone) {
        for (int left = files.model.bones[bone].vertexCount; left > 0; --left)
            expected.emplace_back(figure.bones[bone] * Vec4(files.model.positions[expected.size()], 1));
    }
    player.seek(0, 0.25F);
    for (const tinygltf::Primitive& primitive : player.file.meshes.at(0).primitives) {
        for (const Vec3& point : player.verticesOf(player.firstNodeWithMesh(), primitive))
            CHECK(std::ranges::any_of(expected, [&](const Vec3& other) { return glm::distance(point, other) < 0.2F; }));
        const std::vector<Vec3> points = player.read<Vec3>(primitive.attributes.at("POSITION"));
        const std::vector<Vec3> normals = player.read<Vec3>(primitive.attributes.at("NORMAL"));
        for (size_t at = 0; at < points.size(); at += 3)
            CHECK(glm::dot(glm::cross(points[at + 1] - points[at], points[at + 2] - points[at]), normals[at]) >= 0);
    }
}

}  // namespace
}  // namespace softkey::m3g
