#include "jsr184/file/object_reader.h"

#include "jsr184/file/field_reader.h"
#include "jsr184/file/format.h"
#include "jsr184/scene/animation.h"
#include "jsr184/scene/deformed_mesh.h"
#include "jsr184/scene/sprite.h"

namespace softkey::m3g {
namespace {

// A superclass's data comes first, but the object can only be made once its own has been read. So the former waits in
// this stand-in.
struct Inherited {
    int32_t userId = 0;
    std::vector<AnimationTrack*> tracks;
    UserParameters parameters;
    Group node;
};

class ObjectReader : FieldReader {
public:
    ObjectReader(Heap& heap, ByteView data, ObjectTable& table, Work& work)
        : FieldReader(data), heap_(heap), table_(table), work_(work) {}

    Object3D& read(ObjectType type) {
        readObject3D();
        Object3D& object = readOwnData(type);
        object.userId = inherited_.userId;
        object.userParameters = std::move(inherited_.parameters);
        heap_.grew(object.Object3D::extraBytes());
        // A few bytes can describe a large blank image or a long strip.
        work_.pixels += object.extraBytes() / sizeof(Color);
        for (AnimationTrack* track : inherited_.tracks) object.addTrack(*track);
        return object;
    }

private:
    Object3D& readOwnData(ObjectType type) {
        switch (type) {
            case ObjectType::AnimationController: return controller();
            case ObjectType::AnimationTrack: return track();
            case ObjectType::Appearance: return appearance();
            case ObjectType::Background: return background();
            case ObjectType::CompositingMode: return compositingMode();
            case ObjectType::Fog: return fog();
            case ObjectType::PolygonMode: return polygonMode();
            case ObjectType::Image2D: return image();
            case ObjectType::TriangleStripArray: return strips();
            case ObjectType::Material: return material();
            case ObjectType::Texture2D: return texture();
            case ObjectType::KeyframeSequence: return keyframes();
            case ObjectType::VertexArray: return vertexArray();
            case ObjectType::VertexBuffer: return vertexBuffer();
            default: return node(type);
        }
    }

    template <class Enum>
    Enum choice() {
        return static_cast<Enum>(u8());
    }
    Color rgb() {
        const ByteView channels = take(3);
        return argb(0, channels[0], channels[1], channels[2]);
    }
    Color rgba() {
        const Color color = rgb();
        return color | Color{u8()} << 24;
    }
    float fraction() { return u8() / 255.0F; }
    Vec3 vector() { return Vec3{real(), real(), real()}; }
    Rect rectangle() { return Rect{s32(), s32(), s32(), s32()}; }
    std::vector<float> reals(uint64_t count) {
        expect(count * sizeof(float));
        std::vector<float> values(count);
        for (float& value : values) value = real();
        return values;
    }
    int32_t integerOfSize(int size) { return size == 1 ? u8() : size == 2 ? u16() : s32(); }
    std::vector<int32_t> integers(int size) {
        const uint32_t count = u32();
        expect(uint64_t{count} * size);
        std::vector<int32_t> values(count);
        for (int32_t& value : values) value = integerOfSize(size);
        return values;
    }

    template <class T>
    T* optional() {
        const uint32_t index = u32();
        if (index == 0) return nullptr;
        if (index >= table_.entries.size()) throw vm::IoError("it refers to a later object, " + std::to_string(index));
        table_.entries[index].referenced = true;
        if (T* object = dynamic_cast<T*>(table_.entries[index].object)) return object;
        throw vm::IoError("it refers to object " + std::to_string(index) + ", which is of the wrong class");
    }
    template <class T>
    T& required() {
        if (T* object = optional<T>()) return *object;
        throw vm::IoError("a reference that it needs is null");
    }

    void readObject3D() {
        inherited_.userId = s32();
        for (uint32_t left = u32(); left > 0; --left) inherited_.tracks.push_back(&required<AnimationTrack>());
        for (uint32_t left = u32(); left > 0; --left) {
            const int32_t id = s32();
            const ByteView value = byteArray();
            work_.addElements(64);
            require(inherited_.parameters.emplace(id, Bytes(value.begin(), value.end())).second,
                    "two user parameters have the same ID");
        }
    }

    void readTransformable() {
        Transformable& to = inherited_.node;
        if (boolean()) {
            to.translation = vector();
            to.scale = vector();
            const float angle = real();
            const Vec3 axis = vector();
            // Exporters write a zero axis beside a rounding error or a full turn.
            to.orientation = axis == Vec3(0) ? kNoRotation : rotation(angle, axis);
        }
        if (boolean()) to.matrix = fromRows(reals(16));
    }

    void inheritTransform(Transformable& to) const {
        to.translation = inherited_.node.translation;
        to.scale = inherited_.node.scale;
        to.orientation = inherited_.node.orientation;
        to.setMatrix(inherited_.node.matrix);
    }

    Node& node(ObjectType type) {
        readTransformable();
        Node& common = inherited_.node;
        common.rendered = boolean();
        common.pickable = boolean();
        common.alphaFactor = fraction();
        common.scope = s32();
        if (boolean()) {
            const auto zTarget = choice<Node::Target>();
            const auto yTarget = choice<Node::Target>();
            Node* zReference = optional<Node>();
            common.setAlignment(zReference, zTarget, optional<Node>(), yTarget);
        }
        Node& result = ownNodeData(type);
        inheritTransform(result);
        result.rendered = common.rendered;
        result.pickable = common.pickable;
        result.alphaFactor = common.alphaFactor;
        result.scope = common.scope;
        result.zAlignment = common.zAlignment;
        result.yAlignment = common.yAlignment;
        return result;
    }

    Node& ownNodeData(ObjectType type) {
        switch (type) {
            case ObjectType::Camera: return camera();
            case ObjectType::Light: return light();
            case ObjectType::Sprite3D: return sprite();
            case ObjectType::Group: return withChildren(heap_.make<Group>());
            case ObjectType::World: return world();
            default: return mesh(type);
        }
    }

    Group& withChildren(Group& group) {
        for (uint32_t left = u32(); left > 0; --left) group.addChild(required<Node>());
        return group;
    }

    World& world() {
        auto& result = heap_.make<World>();
        withChildren(result);
        result.activeCamera = optional<Camera>();
        result.background = optional<Background>();
        return result;
    }

    Camera& camera() {
        auto& result = heap_.make<Camera>();
        const auto kind = oneOf(choice<Camera::Kind>(), Camera::Kind::Generic, Camera::Kind::Perspective, "projection");
        const std::vector<float> values = reals(kind == Camera::Kind::Generic ? 16 : 4);
        if (kind == Camera::Kind::Generic) result.setGeneric(fromRows(values));
        if (kind == Camera::Kind::Parallel) result.setParallel(values[0], values[1], values[2], values[3]);
        if (kind == Camera::Kind::Perspective) result.setPerspective(values[0], values[1], values[2], values[3]);
        return result;
    }

    Light& light() {
        auto& result = heap_.make<Light>();
        const Vec3 attenuation = vector();
        result.setAttenuation(attenuation.x, attenuation.y, attenuation.z);
        result.setColor(rgb());
        result.setMode(choice<Light::Mode>());
        result.intensity = real();
        result.setSpotAngle(real());
        result.setSpotExponent(real());
        return result;
    }

    Sprite3D& sprite() {
        auto& picture = required<Image2D>();
        auto* look = optional<Appearance>();
        auto& result = heap_.make<Sprite3D>(boolean(), picture, look);
        result.setCrop(rectangle());
        return result;
    }

    Mesh& mesh(ObjectType type) {
        auto& vertices = required<VertexBuffer>();
        std::vector<Submesh> submeshes;
        for (uint32_t left = u32(); left > 0; --left) {
            submeshes.push_back({&required<TriangleStripArray>(), optional<Appearance>()});
        }
        if (type == ObjectType::Mesh) return heap_.make<Mesh>(vertices, std::move(submeshes));
        if (type == ObjectType::SkinnedMesh) {
            return withBones(SkinnedMesh::make(heap_, vertices, std::move(submeshes), required<Group>()));
        }
        std::vector<VertexBuffer*> targets;
        std::vector<float> weights;
        for (uint32_t left = u32(); left > 0; --left) {
            targets.push_back(&required<VertexBuffer>());
            weights.push_back(real());
        }
        auto& result = heap_.make<MorphingMesh>(vertices, std::move(submeshes), std::move(targets));
        result.weights = std::move(weights);
        return result;
    }

    SkinnedMesh& withBones(SkinnedMesh& skin) {
        for (uint32_t left = u32(); left > 0; --left) {
            auto& bone = required<Node>();
            const int32_t first = s32();
            const int32_t count = s32();
            skin.addTransform(heap_, bone, s32(), first, count, work_);
        }
        return skin;
    }

    AnimationController& controller() {
        auto& result = heap_.make<AnimationController>();
        result.speed = real();
        result.setWeight(real());
        const int32_t start = s32();
        result.setActiveInterval(start, s32());
        const float position = real();
        result.setPosition(position, s32());
        return result;
    }

    AnimationTrack& track() {
        auto& sequence = required<KeyframeSequence>();
        auto* driver = optional<AnimationController>();
        auto& result = heap_.make<AnimationTrack>(sequence, static_cast<Property>(s32()));
        result.controller = driver;
        return result;
    }

    KeyframeSequence& keyframes() {
        const auto interpolation = choice<KeyframeSequence::Interpolation>();
        const auto repeat = choice<KeyframeSequence::Repeat>();
        // 0 for floats, otherwise the size of a quantised value.
        const uint8_t encoding = u8();
        require(encoding <= 2, "the keyframes have an unknown encoding");
        const int32_t duration = s32();
        const int32_t first = s32();
        const int32_t last = s32();
        const uint32_t components = u32();
        const uint32_t count = u32();
        expect(uint64_t{components} * count);
        auto& result = heap_.make<KeyframeSequence>(count, components, interpolation);
        result.setRepeat(repeat);
        if (duration != 0) result.setDuration(duration);
        result.setValidRange(first, last);

        const std::vector<float> bias = reals(encoding ? components : 0);
        const std::vector<float> scale = reals(encoding ? components : 0);
        const float fullScale = encoding == 1 ? 255 : 65535;
        std::vector<float> value(components);
        for (int32_t index = 0; index < result.keyframeCount(); ++index) {
            const int32_t time = s32();
            for (size_t i = 0; i < value.size(); ++i) {
                value[i] = encoding ? bias[i] + scale[i] * (integerOfSize(encoding) / fullScale) : real();
            }
            result.setKeyframe(index, time, value);
        }
        return result;
    }

    Appearance& appearance() {
        auto& result = heap_.make<Appearance>();
        result.setLayer(s8());
        result.compositingMode = optional<CompositingMode>();
        result.fog = optional<Fog>();
        result.polygonMode = optional<PolygonMode>();
        result.material = optional<Material>();
        for (uint32_t unit = 0, count = u32(); unit < count; ++unit) {
            auto* layer = optional<Texture2D>();
            if (!layer) continue;
            require(unit < kTextureUnits, "it has more than two textures");
            result.textures[unit] = layer;
        }
        return result;
    }

    Background& background() {
        auto& result = heap_.make<Background>();
        result.color = rgba();
        result.setImage(optional<Image2D>());
        const auto modeX = choice<Background::Mode>();
        result.setImageMode(modeX, choice<Background::Mode>());
        result.setCrop(rectangle());
        result.clearsDepth = boolean();
        result.clearsColor = boolean();
        return result;
    }

    CompositingMode& compositingMode() {
        auto& result = heap_.make<CompositingMode>();
        result.testsDepth = boolean();
        result.writesDepth = boolean();
        result.writesColor = boolean();
        result.writesAlpha = boolean();
        result.setBlending(choice<Compositing::Blending>());
        result.alphaThreshold = fraction();
        result.depthOffsetFactor = real();
        result.depthOffsetUnits = real();
        return result;
    }

    Fog& fog() {
        auto& result = heap_.make<Fog>();
        result.color = rgb();
        result.setMode(choice<Fog::Mode>());
        if (result.mode == Fog::Mode::Exponential) {
            result.setDensity(real());
        } else {
            result.near = real();
            result.far = real();
        }
        return result;
    }

    PolygonMode& polygonMode() {
        auto& result = heap_.make<PolygonMode>();
        result.setCulling(choice<Polygons::Culling>());
        result.setShading(choice<Polygons::Shading>());
        result.setWinding(choice<Polygons::Winding>());
        result.twoSidedLighting = boolean();
        result.localCameraLighting = boolean();
        result.perspectiveCorrection = boolean();
        return result;
    }

    Material& material() {
        auto& result = heap_.make<Material>();
        result.ambient = rgb();
        result.diffuse = rgba();
        result.emissive = rgb();
        result.specular = rgb();
        result.setShininess(real());
        result.tracksVertexColor = boolean();
        return result;
    }

    Texture2D& texture() {
        readTransformable();
        auto& result = heap_.make<Texture2D>(required<Image2D>());
        inheritTransform(result);
        result.blendColor = rgb();
        result.setFunction(choice<Texturing::Function>());
        const auto wrapS = choice<Texturing::Wrap>();
        result.setWrapping(wrapS, choice<Texturing::Wrap>());
        const auto levelFilter = choice<Texturing::Filter>();
        result.setFiltering(levelFilter, choice<Texturing::Filter>());
        return result;
    }

    Image2D& image() {
        const auto format = choice<Image2D::Format>();
        const bool isMutable = boolean();
        const int32_t width = s32();
        const int32_t height = s32();
        if (isMutable) return heap_.make<Image2D>(format, width, height);
        const ByteView palette = byteArray();
        const ByteView pixels = byteArray();
        if (palette.empty()) return heap_.make<Image2D>(format, width, height, pixels);
        return heap_.make<Image2D>(format, width, height, pixels, palette);
    }

    TriangleStripArray& strips() {
        const uint8_t encoding = u8();
        const int sizeCode = encoding & ~kExplicitIndices;
        require(sizeCode <= 2, "the indices have an unknown encoding");
        const int size = sizeCode == 0 ? 4 : sizeCode;
        if (encoding & kExplicitIndices) {
            const std::vector<int32_t> indices = integers(size);
            return heap_.make<TriangleStripArray>(indices, integers(4));
        }
        const int32_t first = integerOfSize(size);
        return heap_.make<TriangleStripArray>(first, integers(4));
    }

    VertexArray& vertexArray() {
        const uint8_t size = u8();
        const uint8_t components = u8();
        const bool differences = boolean();
        auto& result = heap_.make<VertexArray>(u16(), components, size);
        if (size == 1) {
            fill<int8_t>(result, differences);
        } else {
            fill<int16_t>(result, differences);
        }
        return result;
    }

    template <class T>
    void fill(VertexArray& array, bool differences) {
        const size_t stride = array.components;
        std::vector<T> values(array.vertexCount() * stride);
        for (size_t i = 0; i < values.size(); ++i) {
            values[i] = static_cast<T>(integer<T>() + (differences && i >= stride ? values[i - stride] : 0));
        }
        array.set<T>(0, array.vertexCount(), values);
    }

    VertexBuffer& vertexBuffer() {
        auto& result = heap_.make<VertexBuffer>();
        result.defaultColor = rgba();
        auto* positions = optional<VertexArray>();
        const std::vector<float> positionBias = reals(3);
        result.setPositions(positions, real(), positionBias);
        result.setNormals(optional<VertexArray>());
        result.setColors(optional<VertexArray>());
        for (uint32_t unit = 0, count = u32(); unit < count; ++unit) {
            auto* coordinates = optional<VertexArray>();
            const std::vector<float> bias = reals(3);
            const float scale = real();
            if (coordinates) result.setTexCoords(static_cast<int32_t>(unit), coordinates, scale, bias);
        }
        return result;
    }

    Heap& heap_;
    ObjectTable& table_;
    Work& work_;
    Inherited inherited_;
};

}  // namespace

Object3D& readObject(Heap& heap, ObjectType type, ByteView data, ObjectTable& table, Work& work) {
    return ObjectReader(heap, data, table, work).read(type);
}

}  // namespace softkey::m3g
