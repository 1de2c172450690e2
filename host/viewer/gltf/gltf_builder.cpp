#include "host/viewer/gltf/gltf_builder.h"

#include <cmath>
#include <sstream>

#include "base/strict_math.h"
#include "jsr184/scene/rules.h"
#include "midp/codecs/image_codec.h"

namespace softkey::host {
namespace {

constexpr const char* kUnlitExtension = "KHR_materials_unlit";

float finite(float value) {
    return std::isfinite(value) ? value : 0;
}

template <class Item>
ByteView bytesOf(std::span<const Item> items) {
    return {reinterpret_cast<const uint8_t*>(items.data()), items.size_bytes()};
}

template <glm::length_t kLength>
std::vector<float> flattened(std::span<const glm::vec<kLength, float>> vectors) {
    std::vector<float> values;
    for (const auto& vector : vectors) {
        for (int index = 0; index < kLength; ++index) values.push_back(finite(vector[index]));
    }
    return values;
}

template <glm::length_t kLength>
std::vector<double> numbersOf(const glm::vec<kLength, float>& vector) {
    const std::vector<float> values = flattened<kLength>({&vector, 1});
    return {values.begin(), values.end()};
}

m3g::Vec4 componentsOf(const m3g::Quat& rotation) {
    const m3g::Quat unit = m3g::unitQuat(rotation);
    const m3g::Vec4 components(unit.x, unit.y, unit.z, unit.w);
    return std::isfinite(glm::length(components)) ? glm::clamp(components, -1.0F, 1.0F) : m3g::Vec4(0, 0, 0, 1);
}

// glTF keeps all colours but those of textures in linear light.
m3g::Vec4 inLinearLight(m3g::Vec4 colour) {
    colour = glm::clamp(colour, 0.0F, 1.0F);
    for (int channel = 0; channel < 3; ++channel) {
        const double level = colour[channel];
        colour[channel] =
            static_cast<float>(level <= 0.04045 ? level / 12.92 : strict::pow((level + 0.055) / 1.055, 2.4));
    }
    return colour;
}

template <class Item>
int append(std::vector<Item>& list, Item item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

}  // namespace

m3g::Vec3 unitNormal(const m3g::Vec3& normal) {
    const double length = glm::length(glm::dvec3(normal));
    return length > 0 && std::isfinite(length) ? m3g::Vec3(glm::dvec3(normal) / length) : m3g::Vec3(0, 0, 1);
}

GltfBuilder::GltfBuilder() {
    file_.asset.generator = "Softkey " SOFTKEY_VERSION;
    file_.buffers.emplace_back();
    file_.defaultScene = 0;
}

int GltfBuilder::addNode(const std::string& name, int parent, const Placement& placement) {
    tinygltf::Node node;
    node.name = name;
    if (placement.translation != m3g::Vec3(0)) node.translation = numbersOf(placement.translation);
    if (placement.rotation != m3g::kNoRotation) node.rotation = numbersOf(componentsOf(placement.rotation));
    if (placement.scale != m3g::Vec3(1)) node.scale = numbersOf(placement.scale);
    const int index = append(file_.nodes, std::move(node));
    if (parent != kNoParent) file_.nodes[parent].children.push_back(index);
    return index;
}

int GltfBuilder::addNodes(const std::string& name, int parent, const m3g::Mat4& matrix) {
    const SplitMatrix split(matrix);
    const int outer = addNode(name, parent, split.outer);
    return split.shears() ? addNode(name + " shear", outer, {.rotation = split.inner}) : outer;
}

void GltfBuilder::addScene(const std::string& name, const std::vector<int>& roots) {
    tinygltf::Scene& scene = file_.scenes.emplace_back();
    scene.name = name;
    scene.nodes = roots;
}

int GltfBuilder::addView(ByteView bytes, int target) {
    constexpr size_t kLargestBuffer = size_t{256} << 20;
    std::vector<unsigned char>& buffer = file_.buffers.front().data;
    m3g::requireWithinLimit(buffer.size() + bytes.size() <= kLargestBuffer, "the file would be over 256 MiB");
    buffer.resize((buffer.size() + 3) / 4 * 4);
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = buffer.size();
    view.byteLength = bytes.size();
    view.target = target;
    buffer.insert(buffer.end(), bytes.begin(), bytes.end());
    return append(file_.bufferViews, std::move(view));
}

int GltfBuilder::addAccessor(ByteView bytes, size_t count, int componentType, int type, int target) {
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(bytes, target);
    accessor.count = count;
    accessor.componentType = componentType;
    accessor.type = type;
    return append(file_.accessors, std::move(accessor));
}

int GltfBuilder::addFloats(std::vector<float> values, int type, int target) {
    std::ranges::transform(values, values.begin(), finite);
    const size_t width = tinygltf::GetNumComponentsInType(type);
    const int index =
        addAccessor(bytesOf<float>(values), values.size() / width, TINYGLTF_COMPONENT_TYPE_FLOAT, type, target);
    // Positions and times must state their bounds.
    if (type != TINYGLTF_TYPE_VEC3 && type != TINYGLTF_TYPE_SCALAR) return index;
    tinygltf::Accessor& accessor = file_.accessors[index];
    accessor.minValues.assign(width, HUGE_VAL);
    accessor.maxValues.assign(width, -HUGE_VAL);
    for (size_t at = 0; at < values.size(); ++at) {
        accessor.minValues[at % width] = std::min<double>(accessor.minValues[at % width], values[at]);
        accessor.maxValues[at % width] = std::max<double>(accessor.maxValues[at % width], values[at]);
    }
    return index;
}

int GltfBuilder::addPositions(std::span<const m3g::Vec3> positions) {
    return addFloats(flattened<3>(positions), TINYGLTF_TYPE_VEC3, TINYGLTF_TARGET_ARRAY_BUFFER);
}

int GltfBuilder::addNormals(std::vector<m3g::Vec3> normals) {
    std::ranges::transform(normals, normals.begin(), unitNormal);
    return addPositions(normals);
}

int GltfBuilder::addColours(std::vector<m3g::Vec4> colours) {
    std::ranges::transform(colours, colours.begin(), inLinearLight);
    return addFloats(flattened<4>(colours), TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
}

int GltfBuilder::addTexCoords(std::span<const m3g::Vec2> coordinates) {
    return addFloats(flattened<2>(coordinates), TINYGLTF_TYPE_VEC2, TINYGLTF_TARGET_ARRAY_BUFFER);
}

int GltfBuilder::addIndices(std::span<const uint16_t> indices) {
    return addAccessor(bytesOf(indices), indices.size(), TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, TINYGLTF_TYPE_SCALAR,
                       TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
}

void GltfBuilder::addInfluences(std::map<std::string, int>& attributes, std::span<const glm::u16vec4> joints,
                                std::span<const m3g::Vec4> weights) {
    attributes["JOINTS_0"] = addAccessor(bytesOf(joints), joints.size(), TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT,
                                         TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
    attributes["WEIGHTS_0"] = addFloats(flattened<4>(weights), TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
}

int GltfBuilder::addSkin(const std::vector<int>& joints, std::span<const m3g::Mat4> inverseBinds) {
    std::vector<m3g::Vec4> columns;
    for (const m3g::Mat4& matrix : inverseBinds) {
        for (int column = 0; column < 4; ++column) columns.emplace_back(m3g::Vec3(matrix[column]), column == 3 ? 1 : 0);
    }
    tinygltf::Skin skin;
    skin.joints = joints;
    skin.inverseBindMatrices = addFloats(flattened<4>(columns), TINYGLTF_TYPE_MAT4);
    return append(file_.skins, std::move(skin));
}

int GltfBuilder::addTexture(const Bitmap& picture, const gfx3d::Texturing& texturing) {
    using gfx3d::Texturing;
    if (!images_.contains(&picture)) {
        tinygltf::Image image;
        image.mimeType = "image/png";
        image.bufferView = addView(midp::encodePng(picture), 0);
        images_[&picture] = append(file_.images, std::move(image));
    }
    const auto wrapOf = [](Texturing::Wrap wrap) {
        return wrap == Texturing::Wrap::Clamp ? TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE : TINYGLTF_TEXTURE_WRAP_REPEAT;
    };
    tinygltf::Sampler sampler;
    sampler.wrapS = wrapOf(texturing.wrapS);
    sampler.wrapT = wrapOf(texturing.wrapT);
    sampler.magFilter = sampler.minFilter = texturing.imageFilter == Texturing::Filter::Linear
                                                ? TINYGLTF_TEXTURE_FILTER_LINEAR
                                                : TINYGLTF_TEXTURE_FILTER_NEAREST;
    tinygltf::Texture texture;
    texture.source = images_[&picture];
    texture.sampler = append(file_.samplers, std::move(sampler));
    return append(file_.textures, std::move(texture));
}

int GltfBuilder::addMaterial(const SurfaceLook& look) {
    tinygltf::Material material;
    material.pbrMetallicRoughness.baseColorFactor = numbersOf(inLinearLight(look.colour));
    material.pbrMetallicRoughness.metallicFactor = 0;
    material.emissiveFactor = numbersOf(m3g::Vec3(inLinearLight({look.glow, 1})));
    if (look.texture) {
        material.pbrMetallicRoughness.baseColorTexture.index = addTexture(*look.texture, look.texturing);
        // A phone modulates the glow by the texture too.
        if (look.glow != m3g::Vec3(0)) material.emissiveTexture = material.pbrMetallicRoughness.baseColorTexture;
    }
    material.doubleSided = look.isTwoSided;
    if (look.isBlended) {
        material.alphaMode = "BLEND";
    } else if (look.alphaThreshold > 0) {
        material.alphaMode = "MASK";
        material.alphaCutoff = look.alphaThreshold;
    }
    if (!look.isLit) {
        material.extensions[kUnlitExtension] = tinygltf::Value(tinygltf::Value::Object());
        file_.extensionsUsed = {kUnlitExtension};
    }
    return append(file_.materials, std::move(material));
}

int GltfBuilder::addMesh(tinygltf::Mesh mesh) {
    for (tinygltf::Primitive& primitive : mesh.primitives) primitive.mode = TINYGLTF_MODE_TRIANGLES;
    return append(file_.meshes, std::move(mesh));
}

void GltfBuilder::addAnimation(const std::string& name, std::span<const float> seconds,
                               std::span<const NodeMotion> motions) {
    tinygltf::Animation animation;
    animation.name = name;
    std::optional<int> times;
    const auto addChannel = [&](int node, const char* path, int type, const std::vector<float>& values,
                                const std::vector<double>& own, const std::vector<double>& usual) {
        const std::vector<double>& atRest = own.empty() ? usual : own;
        bool moves = false;
        for (size_t at = 0; at < values.size(); ++at) moves |= values[at] != atRest[at % atRest.size()];
        if (!moves) return;
        if (!times) times = addFloats({seconds.begin(), seconds.end()}, TINYGLTF_TYPE_SCALAR);
        tinygltf::AnimationSampler sampler;
        sampler.input = *times;
        sampler.output = addFloats(values, type);
        tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
        channel.sampler = append(animation.samplers, std::move(sampler));
        channel.target_node = node;
        channel.target_path = path;
    };
    for (const NodeMotion& motion : motions) {
        std::vector<m3g::Vec3> translations;
        std::vector<m3g::Vec4> rotations;
        std::vector<m3g::Vec3> scales;
        for (const Placement& placement : motion.placements) {
            translations.push_back(placement.translation);
            scales.push_back(placement.scale);
            // Of a rotation's two quaternions, the nearer to the last takes the short way round.
            const m3g::Vec4 rotation = componentsOf(placement.rotation);
            rotations.push_back(!rotations.empty() && glm::dot(rotation, rotations.back()) < 0 ? -rotation : rotation);
        }
        const tinygltf::Node& node = file_.nodes[motion.node];
        addChannel(motion.node, "translation", TINYGLTF_TYPE_VEC3, flattened<3>(translations), node.translation, {0});
        addChannel(motion.node, "rotation", TINYGLTF_TYPE_VEC4, flattened<4>(rotations), node.rotation, {0, 0, 0, 1});
        addChannel(motion.node, "scale", TINYGLTF_TYPE_VEC3, flattened<3>(scales), node.scale, {1});
        if (!motion.weights.empty())
            addChannel(motion.node, "weights", TINYGLTF_TYPE_SCALAR, motion.weights, file_.meshes[node.mesh].weights,
                       {0});
    }
    if (!animation.channels.empty()) file_.animations.push_back(std::move(animation));
}

std::string GltfBuilder::toGlb() {
    m3g::requireState(!file_.meshes.empty(), "it has no shapes");
    std::ostringstream stream;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&file_, stream, false, true);
    return std::move(stream).str();
}

}  // namespace softkey::host
