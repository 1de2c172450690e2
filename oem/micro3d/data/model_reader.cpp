#include "oem/micro3d/data/field_reader.h"
#include "oem/micro3d/data/model.h"

namespace softkey::micro3d {
namespace {

class ModelReader {
public:
    explicit ModelReader(ByteView file) : in_(file) {}

    Model read() {
        readHeader();
        if (model_.version == 5) readPatterns();
        readPositions();
        in_.skipToByte();
        readNormals();
        in_.skipToByte();
        if (!colored_.empty()) readColoredPolygons();
        if (!textured_.empty()) readTexturedPolygons();
        in_.skipToByte();
        readBones();
        // The trailer only names the maker.
        model_.file = in_.bytesRead();
        return std::move(model_);
    }

private:
    using Polygon = Model::Polygon;

    // A part of the model's polygons, in which the triangles come before the quads.
    struct PolygonList {
        bool empty() const { return all.empty(); }

        std::span<Polygon> all;
        // The triangles and the quads that the pattern table has not reached yet.
        std::array<std::span<Polygon>, 2> unclaimed;
    };

    void readHeader() {
        model_.version = in_.version("MBAC");
        if (model_.version >= 4) {
            positionEncoding_ = in_.u8();
            normalEncoding_ = in_.u8();
            polygonEncoding_ = in_.u8();
            requireOfFile(positionEncoding_ == 1 || positionEncoding_ == 2, "its vertices have an unknown encoding");
            requireOfFile(normalEncoding_ <= 2, "its normals have an unknown encoding");
            requireOfFile(polygonEncoding_ >= 1 && polygonEncoding_ <= 3, "its polygons have an unknown encoding");
            requireOfFile(in_.u8() == 1, "its bones have an unknown encoding");
        }
        vertexCount_ = in_.u16();
        const std::array<size_t, 2> textured{in_.u16(), in_.u16()};
        boneCount_ = in_.u16();
        std::array<size_t, 2> colored{};
        model_.textureCount = 1;
        if (polygonEncoding_ == 3) {
            colored = {in_.u16(), in_.u16()};
            model_.textureCount = in_.u16();
            model_.patternCount = in_.u16();
            colorCount_ = in_.u16();
        }
        requireOfFile(vertexCount_ <= Model::kMaxVertices, "it has over 21845 vertices");
        requireOfFile(model_.textureCount <= Model::kMaxTextures, "it has over 16 textures");
        requireOfFile(model_.patternCount <= Model::kMaxPatterns, "it has over 33 patterns");
        requireOfFile(colorCount_ <= Model::kMaxColors, "it has over 256 colours");

        model_.polygons.resize(colored[0] + colored[1] + textured[0] + textured[1]);
        colored_ = listAt(0, colored);
        textured_ = listAt(colored_.all.size(), textured);
        for (Polygon& polygon : textured_.all) polygon.texture = 0;
    }

    PolygonList listAt(size_t first, const std::array<size_t, 2>& counts) {
        const auto all = std::span(model_.polygons).subspan(first, counts[0] + counts[1]);
        for (Polygon& quad : all.last(counts[1])) quad.cornerCount = 4;
        return {all, {all.first(counts[0]), all.last(counts[1])}};
    }

    void readPatterns() {
        for (int pattern = 0; pattern < model_.patternCount; ++pattern) {
            claimRuns(colored_, pattern, Polygon::kUntextured);
            for (int texture = 0; texture < model_.textureCount; ++texture) claimRuns(textured_, pattern, texture);
        }
    }

    void claimRuns(PolygonList& list, int pattern, int texture) {
        for (std::span<Polygon>& rest : list.unclaimed) {
            const size_t count = in_.u16();
            requireOfFile(count <= rest.size(), "its patterns have more polygons than it has");
            for (Polygon& polygon : rest.first(count)) {
                polygon.pattern = pattern;
                polygon.texture = static_cast<int16_t>(texture);
            }
            rest = rest.subspan(count);
        }
    }

    void readPositions() {
        constexpr uint32_t kWidths[] = {8, 10, 13, 16};
        const bool inBlocks = positionEncoding_ == 2;
        while (model_.positions.size() < vertexCount_) {
            const size_t count = inBlocks ? in_.bits(6) + 1 : vertexCount_;
            const uint32_t width = inBlocks ? kWidths[in_.bits(2)] : 16;
            requireOfFile(model_.positions.size() + count <= vertexCount_, "a block has too many vertices");
            for (size_t i = 0; i < count; ++i) model_.positions.push_back(in_.vector(width));
        }
    }

    void readNormals() {
        if (normalEncoding_ == 0) return;
        model_.normals.resize(vertexCount_);
        for (Vec3& normal : model_.normals) normal = unitOf(normalEncoding_ == 1 ? in_.vector() : packedNormal());
    }

    Vec3 packedNormal() {
        constexpr int kStep = 64;
        const int x = in_.signedBits(7) * kStep;
        if (x == -kOne) {
            const uint32_t direction = in_.bits(3);
            requireOfFile(direction < 6, "a normal points along no axis");
            Vec3 normal(0);
            normal[static_cast<int>(direction % 3)] = direction < 3 ? 1 : -1;
            return normal;
        }
        const int y = in_.signedBits(7) * kStep;
        const int z = roundedRoot(std::max(kOne * kOne - x * x - y * y, 0));
        return {x, y, in_.bits(1) ? -z : z};
    }

    void readCorners(Polygon& polygon, uint32_t width) {
        for (uint16_t& vertex : std::span(polygon.vertices).first(polygon.cornerCount)) {
            const uint32_t index = in_.bits(width);
            requireOfFile(index < vertexCount_, "a polygon names a vertex that is not there");
            vertex = index;
        }
    }

    void readColoredPolygons() {
        const auto [flagWidth, indexWidth, channelWidth, colorWidth, unused] =
            std::array{in_.u8(), in_.u8(), in_.u8(), in_.u8(), in_.u8()};
        requireOfFile(channelWidth > 0, "its colours have no bits");
        std::vector<Color> palette(colorCount_, 0xFF);
        for (Color& color : palette) {
            for (int channel = 0; channel < 3; ++channel) {
                const uint64_t level = in_.bits(channelWidth);
                color = color << 8 | static_cast<Color>(level * 255 / ((1U << channelWidth) - 1));
            }
        }
        for (Polygon& polygon : colored_.all) {
            // The bit of the colour key is not stored.
            polygon.flags = in_.bits(flagWidth) << 1;
            readCorners(polygon, indexWidth);
            const uint32_t index = in_.bits(colorWidth);
            requireOfFile(index < palette.size(), "a polygon names a colour that is not there");
            polygon.color = palette[index];
        }
    }

    void readTexturedPolygons() {
        const bool isPlain = polygonEncoding_ == 1;
        const uint32_t flagWidth = isPlain ? 16 : in_.u8();
        const uint32_t indexWidth = isPlain ? 16 : in_.u8();
        uint32_t texelWidth = isPlain ? 8 : 7;
        if (polygonEncoding_ == 3) {
            texelWidth = in_.u8();
            in_.u8();
        }
        for (Polygon& polygon : textured_.all) {
            const uint32_t flags = in_.bits(flagWidth);
            polygon.flags =
                isPlain ? (flags & 2 ? Polygon::kColorKey : 0) | (flags & 4 ? Polygon::kTwoSided : 0) : flags;
            readCorners(polygon, indexWidth);
            for (glm::u16vec2& texel : std::span(polygon.texels).first(polygon.cornerCount)) {
                texel.x = in_.bits(texelWidth);
                texel.y = in_.bits(texelWidth);
            }
        }
    }

    void readBones() {
        size_t owned = 0;
        while (model_.bones.size() < boneCount_) {
            const Model::Bone bone{in_.u16(), in_.s16(), in_.matrix()};
            requireOfFile(bone.parent >= -1 && bone.parent < std::ssize(model_.bones), "a bone precedes its parent");
            owned += bone.vertexCount;
            model_.bones.push_back(bone);
        }
        requireOfFile(owned == vertexCount_, "its bones do not own all its vertices and no more");
    }

    FieldReader in_;
    Model model_;
    int positionEncoding_ = 1;
    int normalEncoding_ = 0;
    int polygonEncoding_ = 1;
    size_t vertexCount_ = 0;
    size_t boneCount_ = 0;
    size_t colorCount_ = 0;
    PolygonList colored_;
    PolygonList textured_;
};

}  // namespace

Model readModel(ByteView file) {
    return ModelReader(file).read();
}

}  // namespace softkey::micro3d
