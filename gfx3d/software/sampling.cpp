#include "gfx3d/software/sampling.h"

namespace softkey::gfx3d {
namespace {

using Filter = Texturing::Filter;

// Places between texels, and between levels, have eight bits.
constexpr int kFractionBits = 8;
constexpr int kWhole = 1 << kFractionBits;

// Coordinates along one side of a picture, brought between 0 and 1.
class Axis {
public:
    Axis(Floats coordinates, Texturing::Wrap wrap)
        : repeats_(wrap == Texturing::Wrap::Repeat),
          coordinates_(clamped(repeats_ ? fractionOf(coordinates) : coordinates, 0, 1)) {}

    Ints nearest(int size) const { return belowEnd(placeIn(size) >> kFractionBits, size); }

    struct Neighbours {
        Ints before;
        Ints after;
        Colors shareOfAfter;
    };
    Neighbours neighbours(int size) const {
        const Ints fromCentre = placeIn(size) - kWhole / 2;
        const Ints before = fromCentre >> kFractionBits;
        return {before + ((before < 0) & stepBack(size)), belowEnd(before + 1, size),
                Colors::greys(fromCentre & (kWhole - 1))};
    }

private:
    // Rounding keeps a pixel that falls exactly between two texels from taking now one and now the other.
    Ints placeIn(int size) const { return truncated(coordinates_ * static_cast<float>(size * kWhole) + 0.5F); }
    // How far it is from one texel outside the picture to the texel that stands in for it.
    int stepBack(int size) const { return repeats_ ? size : 1; }
    Ints belowEnd(Ints texels, int size) const { return texels - ((texels == size) & stepBack(size)); }

    bool repeats_;
    Floats coordinates_;
};

Colors texelsAt(const Bitmap& picture, Ints offsets) {
    const Pixel* texels = picture.pixels.data();
    const auto at = std::bit_cast<Pixels>(offsets);
    return Colors::unpack(Pixels{texels[at[0]], texels[at[1]], texels[at[2]], texels[at[3]]});
}

template <Filter kFilter>
Colors sampleLevel(const Bitmap& picture, const Axis& across, const Axis& down) {
    if constexpr (kFilter == Filter::Nearest) {
        return texelsAt(picture, down.nearest(picture.height) * picture.width + across.nearest(picture.width));
    } else {
        const Axis::Neighbours columns = across.neighbours(picture.width);
        const Axis::Neighbours rows = down.neighbours(picture.height);
        const auto alongRow = [&](Ints row) {
            const Ints start = row * picture.width;
            return filtered(texelsAt(picture, start + columns.before), texelsAt(picture, start + columns.after),
                            columns.shareOfAfter);
        };
        return filtered(alongRow(rows.before), alongRow(rows.after), rows.shareOfAfter);
    }
}

// One texture, as it lies on one triangle.
class Sampler {
public:
    Sampler(const Triangle& triangle, const DrawCommand::Texture& texture, int unit)
        : triangle_(triangle),
          texture_(texture),
          projective_(texture.isProjective()),
          s_(triangle.gradientOf([=](const Vertex& corner) { return corner.varyings.texCoords[unit][0]; })),
          t_(triangle.gradientOf([=](const Vertex& corner) { return corner.varyings.texCoords[unit][1]; })),
          q_(triangle.gradientOf([=](const Vertex& corner) { return corner.varyings.texCoords[unit][2]; })) {}

    template <Filter kFilter, bool kMipmapped>
    [[gnu::flatten]] void sample(Fragments fragments) const {
        for (FragmentGroup& group : fragments) {
            const auto [s, t] = coordinatesAt(group.weights);
            const Axis across(s, texture_.settings.wrapS);
            const Axis down(t, texture_.settings.wrapT);
            const int detail = kMipmapped ? levelOfDetail(group) : 0;
            const int index = detail >> kFractionBits;
            group.texel = sampleLevel<kFilter>(level(index), across, down);
            if (const int share = detail & (kWhole - 1)) {
                const Colors coarser = sampleLevel<kFilter>(level(index + 1), across, down);
                group.texel = filtered(group.texel, coarser, Colors::greys(Ints{} + share));
            }
        }
    }

private:
    std::array<Floats, 2> coordinatesAt(const Weights& weights) const {
        if (!projective_) return {s_.at(weights), t_.at(weights)};
        const Floats q = q_.at(weights);
        return {s_.at(weights) / q, t_.at(weights) / q};
    }

    const Bitmap& level(int index) const { return index == 0 ? *texture_.bitmap : (*texture_.mipmaps)[index - 1]; }

    // The level for a group, with its fraction: the logarithm of how many texels lie between its first pixel and the
    // one to the right or the one below.
    int levelOfDetail(const FragmentGroup& group) const {
        const Vec2 here = group.screenWeights;
        const Vec2 right = here + triangle_.weightsPerColumn();
        const Vec2 below = here + triangle_.weightsPerRow();
        const auto [s, t] = coordinatesAt(triangle_.withPerspective(
            {Floats{here[0], right[0], below[0], here[0]}, Floats{here[1], right[1], below[1], here[1]}}));
        const Floats columns = (s - s[0]) * static_cast<float>(texture_.bitmap->width);
        const Floats rows = (t - t[0]) * static_cast<float>(texture_.bitmap->height);
        const Floats squares = clamped(columns * columns + rows * rows, 1, 1e30F);

        // The bits of a float are close to its logarithm, with 23 after the point. One more shift takes the root.
        const int bits = std::bit_cast<int>(std::max(squares[1], squares[2])) - std::bit_cast<int>(1.0F);
        const int detail = std::min<int>(bits >> (24 - kFractionBits), std::ssize(*texture_.mipmaps) * kWhole);
        return texture_.settings.levelFilter == Filter::Linear ? detail : (detail + kWhole / 2 - 1) & -kWhole;
    }

    const Triangle& triangle_;
    const DrawCommand::Texture& texture_;
    bool projective_;
    Gradient s_;
    Gradient t_;
    Gradient q_;
};

}  // namespace

void sampleTexture(Fragments fragments, const Triangle& triangle, const DrawCommand::Texture& texture, int unit) {
    const Sampler sampler(triangle, texture, unit);
    const bool linear = texture.settings.imageFilter == Filter::Linear;
    if (texture.mipmaps && linear) return sampler.sample<Filter::Linear, true>(fragments);
    if (texture.mipmaps) return sampler.sample<Filter::Nearest, true>(fragments);
    if (linear) return sampler.sample<Filter::Linear, false>(fragments);
    sampler.sample<Filter::Nearest, false>(fragments);
}

}  // namespace softkey::gfx3d
