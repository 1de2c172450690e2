#include "oem/micro3d/render/primitives.h"

namespace softkey::micro3d {
namespace {

// The API's PATTR_ and PDATA_ bits.
enum PrimitiveBits : uint32_t {
    kPrimitiveLit = 0x01,
    kPrimitiveSphereMapped = 0x02,
    kPrimitiveColorKey = 0x10,
    kPrimitiveBlendBits = 0x60,
    kNormalPerFace = 0x200,
    kNormalPerVertex = 0x300,
    kColorPerCommand = 0x400,
    kColorPerFace = 0x800,
    kSpritePerCommand = 0x1000,
    kSpritePerFace = 0x2000,
    kTextureCoordinates = 0x3000,
};

// Reads one command's arrays. Data that is given once, or once for a face, serves all that it covers.
class PrimitiveReader {
public:
    PrimitiveReader(Shapes& shapes, const PrimitiveCommand& command, const PrimitiveData& data, const Look& look)
        : shapes_(shapes),
          command_(command),
          look_(look),
          positions_(take(data.positions, command.positionWords())),
          normals_(take(data.normals, look.isLit ? command.normalWords() : 0)),
          textures_(take(data.textures, look.texture ? command.textureWords() : 0)),
          colors_(take(data.colors, look.texture ? 0 : command.colorWords())) {}

    void add(size_t index) {
        using Kind = PrimitiveCommand::Kind;
        if (!colors_.empty()) look_.color = colors_[index % colors_.size()];
        switch (command_.kind()) {
            case Kind::Points: return shapes_.addPoint(positionAt(index), look_);
            case Kind::Lines: return shapes_.addLine(positionAt(2 * index), positionAt(2 * index + 1), look_);
            case Kind::Sprites: return shapes_.addSprite(positionAt(index), spriteAt(index), look_);
            default: return addPolygon(index);
        }
    }

private:
    // Games pass placeholders for data that has no effect, so only what is used is checked.
    static Words take(Words array, size_t count) {
        if (array.size() < count) throw vm::IllegalArgumentError("an array is too short for the primitives");
        return array.first(count);
    }
    static Vec3 vectorAt(Words words, size_t index) {
        return {words[3 * index], words[3 * index + 1], words[3 * index + 2]};
    }

    Vec3 positionAt(size_t vertex) const { return shapes_.settings.view * Vec4(vectorAt(positions_, vertex), 1); }

    Sprite spriteAt(size_t index) const {
        const Words words = textures_.subspan(index * PrimitiveCommand::kWordsPerSprite % textures_.size());
        return {{words[0], words[1]}, words[2], {words[3], words[4]}, {words[5], words[6]}, words[7]};
    }

    Corner cornerAt(size_t face, size_t vertex) const {
        if (normals_.empty()) return Shapes::unlitCorner(positionAt(vertex));
        const Vec3 normal = vectorAt(normals_, normals_.size() == positions_.size() ? vertex : face);
        return shapes_.litCorner(positionAt(vertex), Mat3(shapes_.settings.view) * normal);
    }

    void addPolygon(size_t face) {
        std::array<Corner, 4> corners;
        const size_t count = command_.cornerCount();
        for (size_t i = 0; i < count; ++i) {
            const size_t vertex = face * count + i;
            corners[i] = cornerAt(face, vertex);
            if (!textures_.empty()) corners[i].texel = {textures_[2 * vertex], textures_[2 * vertex + 1]};
        }
        shapes_.addPolygon(std::span(corners).first(count), look_);
    }

    Shapes& shapes_;
    const PrimitiveCommand& command_;
    Look look_;
    Words positions_;
    Words normals_;
    Words textures_;
    Words colors_;
};

}  // namespace

PrimitiveCommand::PrimitiveCommand(int32_t word, int32_t count) : word_(word), count_(count) {
    if (kind() < Kind::Points || kind() > Kind::Sprites) throw vm::IllegalArgumentError("there is no such command");
    if ((word_ & kNormalPerVertex) == (kNormalPerVertex ^ kNormalPerFace)) {
        throw vm::IllegalArgumentError("there is no such kind of normal");
    }
    if (count < 0 || count > UINT8_MAX) throw vm::IllegalArgumentError("a command has at most 255 primitives");
}

Look PrimitiveCommand::look() const {
    return {.blend = static_cast<Blend>((word_ & kPrimitiveBlendBits) >> 5),
            .usesColorKey = (word_ & kPrimitiveColorKey) != 0,
            .isLit = (word_ & kPrimitiveLit) && isPolygons() && normalWords() > 0,
            .isSphereMapped = (word_ & kPrimitiveSphereMapped) != 0};
}

size_t PrimitiveCommand::normalWords() const {
    if ((word_ & kNormalPerVertex) == kNormalPerVertex) return positionWords();
    return word_ & kNormalPerFace ? 3 * count_ : 0;
}

size_t PrimitiveCommand::textureWords() const {
    if (isPolygons()) return (word_ & kTextureCoordinates) == kTextureCoordinates ? 2 * cornerCount() * count_ : 0;
    if (kind() != Kind::Sprites) return 0;
    if (word_ & kSpritePerFace) return kWordsPerSprite * count_;
    return word_ & kSpritePerCommand ? kWordsPerSprite : 0;
}

size_t PrimitiveCommand::colorWords() const {
    if (word_ & kColorPerFace) return count_;
    return word_ & kColorPerCommand ? 1 : 0;
}

void addPrimitives(Shapes& shapes, const PrimitiveCommand& command, const PrimitiveData& data, Texture* texture) {
    Look look = command.look();
    look.isLit &= shapes.settings.has(Settings::kLighting);
    if (command.textureWords() > 0 || command.kind() == PrimitiveCommand::Kind::Sprites) {
        if (!texture || command.textureWords() == 0) return;
        look.texture = texture;
    } else if (command.colorWords() == 0) {
        return;
    }
    shapes.work.spend(Work::kPerVertex, command.count() * command.cornerCount());
    PrimitiveReader reader(shapes, command, data, look);
    for (size_t index = 0; index < command.count(); ++index) reader.add(index);
}

}  // namespace softkey::micro3d
