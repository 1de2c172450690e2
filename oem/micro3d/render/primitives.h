#pragma once

#include "oem/micro3d/render/shapes.h"

namespace softkey::micro3d {

using Words = std::span<const int32_t>;

// The word that says what some primitives are and which data they have, with their count.
class PrimitiveCommand {
public:
    enum class Kind : uint8_t { Points = 1, Lines, Triangles, Quads, Sprites };
    static constexpr size_t kWordsPerSprite = 8;

    // Throws IllegalArgumentException if it is no such word, or the count is over 255.
    PrimitiveCommand(int32_t word, int32_t count);

    Kind kind() const { return static_cast<Kind>(word_ >> 24); }
    size_t count() const { return count_; }
    size_t cornerCount() const { return kind() == Kind::Sprites ? 1 : static_cast<size_t>(kind()); }
    bool isPolygons() const { return kind() == Kind::Triangles || kind() == Kind::Quads; }
    // All but the texture and the colour.
    Look look() const;

    // How many words it has of each kind of data.
    size_t positionWords() const { return 3 * cornerCount() * count_; }
    size_t normalWords() const;
    size_t textureWords() const;
    size_t colorWords() const;

private:
    uint32_t word_;
    size_t count_;
};

struct PrimitiveData {
    Words positions;
    Words normals;
    // Texture coordinates, or the parameters of sprites.
    Words textures;
    Words colors;
};

// Throws IllegalArgumentException if an array that is needed is too short.
void addPrimitives(Shapes& shapes, const PrimitiveCommand& command, const PrimitiveData& data, Texture* texture);

}  // namespace softkey::micro3d
