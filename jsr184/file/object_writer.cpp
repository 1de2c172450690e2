#include "jsr184/file/object_writer.h"

#include "jsr184/file/format.h"
#include "jsr184/scene/animation.h"
#include "jsr184/scene/deformed_mesh.h"
#include "jsr184/scene/sprite.h"

namespace softkey::m3g {
namespace {

class ObjectWriter : public ByteWriter {
public:
    explicit ObjectWriter(ObjectIndexer& indexer) : indexer_(indexer) {}

    // Writes the object as whichever of these classes it is.
    template <class... Classes>
    void writeAsOneOf(Object3D& object) {
        int32(object.userId);
        references(object.tracks);
        int32(object.userParameters.size());
        for (const auto& [id, value] : object.userParameters) {
            int32(id);
            byteArray(value);
        }
        if (const auto* transformable = dynamic_cast<Transformable*>(&object)) writeTransform(*transformable);
        if (const auto* node = dynamic_cast<Node*>(&object)) writeNode(*node);
        ((object.type() == Classes::kType ? write(static_cast<const Classes&>(object)) : void()), ...);
    }

private:
    void rgb(Color color) { byte(color >> 16, color >> 8, color); }
    void rgba(Color color) { byte(color >> 16, color >> 8, color, color >> 24); }
    void vector(Vec3 value) { real(value.x, value.y, value.z); }
    void rectangle(const Rect& value) { int32(value.x, value.y, value.width, value.height); }
    void matrix(const Mat4& value) {
        std::array<float, 16> rows{};
        toRows(value, rows);
        for (const float element : rows) real(element);
    }
    template <class... Objects>
    void reference(Objects*... objects) {
        (int32(indexer_.indexOf(objects)), ...);
    }
    template <class Objects>
    void references(const Objects& objects) {
        int32(objects.size());
        for (Object3D* object : objects) reference(object);
    }

    void writeTransform(const Transformable& object) {
        const bool hasComponents =
            object.translation != Vec3(0) || object.scale != Vec3(1) || object.orientation != kNoRotation;
        byte(hasComponents);
        if (hasComponents) {
            vector(object.translation);
            vector(object.scale);
            const Vec4 turn = angleAndAxis(object.orientation);
            real(turn[0], turn[1], turn[2], turn[3]);
        }
        byte(object.hasMatrix);
        if (object.hasMatrix) matrix(object.matrix);
    }

    void writeNode(const Node& node) {
        byte(node.rendered, node.pickable, unitToByte(node.alphaFactor));
        int32(node.scope);
        const bool aligned =
            node.zAlignment.target != Node::Target::None || node.yAlignment.target != Node::Target::None;
        byte(aligned);
        if (!aligned) return;
        byte(node.zAlignment.target, node.yAlignment.target);
        int32(indexer_.alignmentIndexOf(node.zAlignment.reference));
        int32(indexer_.alignmentIndexOf(node.yAlignment.reference));
    }

    void write(const Group& group) {
        std::vector<uint32_t> children;
        for (Node* child : group.children()) children.push_back(indexer_.indexOf(child));
        if (const uint32_t standIn = indexer_.standInOf(group)) children.push_back(standIn);
        int32(children.size());
        for (const uint32_t child : children) int32(child);
    }

    void write(const World& world) {
        write(static_cast<const Group&>(world));
        reference(world.activeCamera, world.background);
    }

    void write(const Camera& camera) {
        byte(camera.kind);
        if (camera.kind == Camera::Kind::Generic) return matrix(camera.projection());
        real(camera.fieldOfView, camera.aspectRatio, camera.near, camera.far);
    }

    void write(const Light& light) {
        vector(light.attenuation);
        rgb(light.color);
        byte(light.mode);
        real(light.intensity, light.spotAngle, light.spotExponent);
    }

    void write(const Sprite3D& sprite) {
        reference(sprite.image, sprite.appearance);
        byte(sprite.scaled);
        rectangle(sprite.crop);
    }

    void write(const Mesh& mesh) {
        reference(mesh.vertices);
        int32(mesh.submeshes.size());
        for (const Submesh& submesh : mesh.submeshes) reference(submesh.triangles, submesh.appearance);
    }

    void write(const MorphingMesh& mesh) {
        write(static_cast<const Mesh&>(mesh));
        int32(mesh.targets.size());
        for (size_t i = 0; i < mesh.targets.size(); ++i) {
            reference(mesh.targets[i]);
            real(mesh.weights[i]);
        }
    }

    void write(const SkinnedMesh& mesh) {
        write(static_cast<const Mesh&>(mesh));
        reference(mesh.skeleton());
        int32(mesh.ranges->size());
        for (const SkinnedMesh::Range& range : *mesh.ranges) {
            reference(mesh.bones[range.bone].node);
            int32(range.first, range.count, range.weight);
        }
    }

    void write(const AnimationController& controller) {
        real(controller.speed, controller.weight);
        int32(controller.activeStart, controller.activeEnd);
        real(controller.referencePosition);
        int32(controller.referenceWorldTime);
    }

    void write(const AnimationTrack& track) {
        reference(track.sequence, track.controller);
        int32(track.property);
    }

    void write(const KeyframeSequence& sequence) {
        byte(sequence.interpolation, sequence.repeat, 0);
        int32(sequence.duration, sequence.validFirst, sequence.validLast, sequence.components,
              sequence.keyframeCount());
        for (int32_t index = 0; index < sequence.keyframeCount(); ++index) {
            int32(sequence.timeAt(index));
            for (const float value : sequence.valueAt(index)) real(value);
        }
    }

    void write(const Appearance& appearance) {
        byte(appearance.layer);
        reference(appearance.compositingMode, appearance.fog, appearance.polygonMode, appearance.material);
        references(withoutTrailingNulls<Texture2D>(appearance.textures));
    }

    void write(const Background& background) {
        rgba(background.color);
        reference(background.image);
        byte(background.modeX, background.modeY);
        rectangle(background.crop);
        byte(background.clearsDepth, background.clearsColor);
    }

    void write(const CompositingMode& mode) {
        byte(mode.testsDepth, mode.writesDepth, mode.writesColor, mode.writesAlpha, mode.blending,
             unitToByte(mode.alphaThreshold));
        real(mode.depthOffsetFactor, mode.depthOffsetUnits);
    }

    void write(const Fog& fog) {
        rgb(fog.color);
        byte(fog.mode);
        fog.mode == Fog::Mode::Exponential ? real(fog.density) : real(fog.near, fog.far);
    }

    void write(const PolygonMode& mode) {
        byte(mode.culling, mode.shading, mode.winding, mode.twoSidedLighting, mode.localCameraLighting,
             mode.perspectiveCorrection);
    }

    void write(const Material& material) {
        rgb(material.ambient);
        rgba(material.diffuse);
        rgb(material.emissive);
        rgb(material.specular);
        real(material.shininess);
        byte(material.tracksVertexColor);
    }

    void write(const Texture2D& texture) {
        reference(texture.image);
        rgb(texture.blendColor);
        byte(texture.function, texture.wrapS, texture.wrapT, texture.levelFilter, texture.imageFilter);
    }

    void write(const Image2D& image) {
        byte(image.format, image.isMutable);
        int32(image.width(), image.height());
        if (image.isMutable) return;
        byteArray({});
        byteArray(image.toBytes());
    }

    void write(const TriangleStripArray& array) {
        byte(kExplicitIndices | sizeof(uint16_t));
        int32(array.strips->indices.size());
        for (const uint16_t index : array.strips->indices) number(index);
        int32(array.strips->lengths.size());
        for (const int32_t length : array.strips->lengths) int32(length);
    }

    void write(const VertexArray& array) {
        // Differences between neighbours compress better than the values.
        byte(array.componentSize, array.components, 1);
        number<uint16_t>(array.vertexCount());
        glm::ivec4 previous(0);
        for (const glm::ivec4 vertex : *array.values) {
            for (int i = 0; i < array.components; ++i) {
                const int difference = vertex[i] - previous[i];
                if (array.componentSize == 1) {
                    byte(difference);
                } else {
                    number<int16_t>(difference);
                }
            }
            previous = vertex;
        }
    }

    void write(const VertexBuffer& buffer) {
        rgba(buffer.defaultColor);
        writeScaledArray(buffer, VertexBuffer::kPosition);
        reference(buffer.arrays[VertexBuffer::kNormal], buffer.arrays[VertexBuffer::kColor]);
        const auto units = withoutTrailingNulls<VertexArray>(std::span(buffer.arrays).subspan(VertexBuffer::kTexCoord));
        int32(units.size());
        for (size_t unit = 0; unit < units.size(); ++unit) writeScaledArray(buffer, VertexBuffer::kTexCoord + unit);
    }

    void writeScaledArray(const VertexBuffer& buffer, size_t attribute) {
        reference(buffer.arrays[attribute]);
        vector(buffer.scalings[attribute].bias);
        real(buffer.scalings[attribute].scale);
    }

    template <class T>
    static std::span<T* const> withoutTrailingNulls(std::span<T* const> objects) {
        while (!objects.empty() && !objects.back()) objects = objects.first(objects.size() - 1);
        return objects;
    }

    ObjectIndexer& indexer_;
};

}  // namespace

Bytes writeObject(Object3D& object, ObjectIndexer& indexer) {
    ObjectWriter writer(indexer);
    writer.writeAsOneOf<AnimationController, AnimationTrack, Appearance, Background, Camera, CompositingMode, Fog,
                        Group, Image2D, KeyframeSequence, Light, Material, Mesh, MorphingMesh, PolygonMode, SkinnedMesh,
                        Sprite3D, Texture2D, TriangleStripArray, VertexArray, VertexBuffer, World>(object);
    return std::move(writer.bytes);
}

}  // namespace softkey::m3g
