#include "gfx3d/software/sampling.h"

namespace softkey::gfx3d {
namespace {

using Filter = Texturing::Filter;

// Places between texels, and between levels, have eight bits.
constexpr int kFractionBits = 8;
constexpr int kWhole = 1 << kFractionBits;

// Finds texels along one side of a picture, from coordinates between 0 and 1.
class Axis {
public:
    Axis(int size, Texturing::Wrap wrap)
        : places_(spread(static_cast<float>(size * kWhole))),
          size_(Ints{} + size),
          stepBack_(Ints{} + (wrap == Texturing::Wrap::Repeat ? size : 1)) {}

    Ints size() const { return size_; }
    Ints nearest(Floats coordinates) const { return belowEnd(placeOf(coordinates) >> kFractionBits); }

    struct Neighbours {
        Ints before;
        Ints after;
        Colors shareOfAfter;
    };
    Neighbours neighbours(Floats coordinates) const {
        const Ints fromCentre = placeOf(coordinates) - kWhole / 2;
        const Ints before = fromCentre >> kFractionBits;
        return {before + ((before >> 31) & stepBack_), belowEnd(before + 1), Colors::greys(fromCentre & (kWhole - 1))};
    }

private:
    // Rounding keeps a pixel that falls exactly between two texels from taking now one and now the other.
    Ints placeOf(Floats coordinates) const { return truncated(coordinates * places_ + 0.5F); }
    Ints belowEnd(Ints texels) const { return texels - ((texels == size_) & stepBack_); }

    Floats places_;
    Ints size_;
    // How far it is from one texel outside the picture to the texel that stands in for it.
    Ints stepBack_;
};

// A texture's picture, or one of its mipmaps.
class Level {
public:
    Level(const Bitmap& picture, const Texturing& settings)
        : texels_(picture.pixels.data()),
          across_(picture.width, settings.wrapS),
          down_(picture.height, settings.wrapT) {}

    template <Filter kFilter>
    Colors sample(Floats s, Floats t) const {
        if constexpr (kFilter == Filter::Nearest)
            return texelsAt(down_.nearest(t) * across_.size() + across_.nearest(s));
        const Axis::Neighbours columns = across_.neighbours(s);
        const Axis::Neighbours rows = down_.neighbours(t);
        const auto alongRow = [&](Ints row) {
            const Ints start = row * across_.size();
            return filtered(texelsAt(start + columns.before), texelsAt(start + columns.after), columns.shareOfAfter);
        };
        return filtered(alongRow(rows.before), alongRow(rows.after), rows.shareOfAfter);
    }

private:
    Colors texelsAt(Ints offsets) const {
        // Taking two offsets out of the vector at a time is quicker than taking one.
        const auto pairs = std::bit_cast<std::array<uint64_t, 2>>(offsets);
        const auto at = [&](uint64_t offset) { return texels_[static_cast<uint32_t>(offset)]; };
        return Colors::unpack(Pixels{at(pairs[0]), at(pairs[0] >> 32), at(pairs[1]), at(pairs[1] >> 32)});
    }

    const Pixel* texels_;
    Axis across_;
    Axis down_;
};

// Picks a mipmap level from how many texels lie between one pixel and the next.
class LevelChooser {
public:
    LevelChooser(const Triangle& triangle, const DrawCommand::Texture& texture, int unit)
        : coarsest_(static_cast<int>(texture.mipmaps->size()) * kWhole),
          blendsLevels_(texture.settings.levelFilter == Filter::Linear) {
        const auto slopesOverW = [&](int axis) {
            return triangle.slopesOf(
                [=](const Vertex& corner) { return corner.varyings.texCoords[unit][axis] * corner.point.inverseW; });
        };
        const Vec2 size(texture.bitmap->width, texture.bitmap->height);
        slopes_ = lanesOf(Vec4(slopesOverW(0) * size.x, slopesOverW(1) * size.y));
        divisorSlopes_ = lanesOf(Vec4(slopesOverW(2) * size.x, slopesOverW(2) * size.y));
    }

    // Gives the level with its fraction.
    int levelAt(float s, float t, float wOverQ) const {
        // By the rule for the slope of a quotient: s along a row and down a column, and then t.
        const Floats texels = (slopes_ - Floats{s, s, t, t} * divisorSlopes_) * wOverQ;
        const Floats squares = texels * texels;
        const Floats lengths = clamped(squares + Floats{squares[2], squares[3], squares[0], squares[1]}, 1, 1e30F);
        // The bits of a float are close to its logarithm, with 23 after the point. One more shift takes the root.
        const int bits = std::bit_cast<int>(std::max(lengths[0], lengths[1])) - std::bit_cast<int>(1.0F);
        const int level = std::min(bits >> (24 - kFractionBits), coarsest_);
        return blendsLevels_ ? level : (level + kWhole / 2 - 1) & -kWhole;
    }

private:
    int coarsest_;
    bool blendsLevels_;
    Floats slopes_;
    Floats divisorSlopes_;
};

// Sets each group's place on the texture.
void locate(Fragments fragments, const Triangle& triangle, const DrawCommand::Texture& texture, int unit) {
    const auto gradient = [&](int axis) {
        return triangle.gradientOf([=](const Vertex& corner) { return corner.varyings.texCoords[unit][axis]; });
    };
    const std::array coordinates{gradient(0), gradient(1), gradient(2)};
    const bool projective = texture.isProjective();
    const bool repeatsS = texture.settings.wrapS == Texturing::Wrap::Repeat;
    const bool repeatsT = texture.settings.wrapT == Texturing::Wrap::Repeat;
    const auto chooser = texture.mipmaps ? std::optional(LevelChooser(triangle, texture, unit)) : std::nullopt;
    for (FragmentGroup& group : fragments) {
        Floats s = coordinates[0].at(group.weights);
        Floats t = coordinates[1].at(group.weights);
        float wOverQ = group.w[0];
        if (projective) {
            const Floats q = coordinates[2].at(group.weights);
            s /= q;
            t /= q;
            wOverQ /= q[0];
        }
        // The first lane, which always lies in the triangle, speaks for all four.
        group.level = chooser ? chooser->levelAt(s[0], t[0], wOverQ) : 0;
        group.s = clamped(repeatsS ? fractionOf(s) : s, 0, 1);
        group.t = clamped(repeatsT ? fractionOf(t) : t, 0, 1);
    }
}

template <Filter kFilter>
void fetch(Fragments fragments, const DrawCommand::Texture& texture) {
    int current = 0;
    Level level(*texture.bitmap, texture.settings);
    bool blendsLevels = false;
    const auto moveTo = [&](int index) {
        if (index == current) return;
        current = index;
        level = Level(index == 0 ? *texture.bitmap : (*texture.mipmaps)[index - 1], texture.settings);
    };
    for (FragmentGroup& group : fragments) {
        moveTo(group.level >> kFractionBits);
        group.texel = level.sample<kFilter>(group.s, group.t);
        blendsLevels |= (group.level & (kWhole - 1)) != 0;
    }
    if (!blendsLevels) return;
    for (FragmentGroup& group : fragments) {
        const int share = group.level & (kWhole - 1);
        if (share == 0) continue;
        moveTo((group.level >> kFractionBits) + 1);
        group.texel = filtered(group.texel, level.sample<kFilter>(group.s, group.t), Colors::greys(Ints{} + share));
    }
}

}  // namespace

SOFTKEY_HOT_LOOP void sampleTexture(Fragments fragments, const Triangle& triangle, const DrawCommand::Texture& texture,
                                    int unit) {
    locate(fragments, triangle, texture, unit);
    if (texture.settings.imageFilter == Filter::Linear) return fetch<Filter::Linear>(fragments, texture);
    fetch<Filter::Nearest>(fragments, texture);
}

}  // namespace softkey::gfx3d
