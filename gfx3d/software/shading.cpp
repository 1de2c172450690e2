#include "gfx3d/software/shading.h"

#include <functional>

namespace softkey::gfx3d {
namespace {

// From 0 to 1, to the nearest of 0 to 255.
Ints toLevels(Floats values) {
    return truncated(clamped(values, 0, 1) * 255 + 0.5F);
}

// Within a thousandth of e to a power that is not positive.
Floats decayOf(Floats exponents) {
    constexpr int kSquarings = 8;
    constexpr float kNothingLeft = -8;
    Floats power = 1 + clamped(exponents, kNothingLeft, 0) * (1.0F / (1 << kSquarings));
    for (int i = 0; i < kSquarings; ++i) power *= power;
    return power;
}

}  // namespace

SOFTKEY_HOT_LOOP void interpolateColor(Fragments fragments, const std::array<Vec4, 3>& corners) {
    if (corners[0] == corners[1] && corners[0] == corners[2]) {
        const Ints levels = toLevels(lanesOf(corners[0]));
        const Colors color = Colors::all(argb(levels[3], levels[0], levels[1], levels[2]));
        for (FragmentGroup& group : fragments) group.color = color;
        return;
    }
    const auto channel = [&](int index) { return Gradient(corners[0][index], corners[1][index], corners[2][index]); };
    const std::array channels{channel(0), channel(1), channel(2), channel(3)};
    for (FragmentGroup& group : fragments) {
        const auto levels = [&](int index) { return toLevels(channels[index].at(group.weights)); };
        group.color = {pairsOf(levels(0), levels(2)), pairsOf(levels(3), levels(1))};
    }
}

SOFTKEY_HOT_LOOP void applyTextureFunction(Fragments fragments, const DrawCommand::Texture& texture) {
    // `colorFrom(below, texel)` decides red, green and blue; `alphaFrom` likewise decides alpha.
    const Colors colorChannels = Colors::all(texture.hasColor ? kRgbMask : 0);
    const Colors alphaChannel = Colors::all(texture.hasAlpha ? kAlphaMask : 0);
    const auto apply = [&](auto colorFrom, auto alphaFrom) {
        for (FragmentGroup& group : fragments) {
            const Colors withAlpha = mergedChannels(alphaChannel, alphaFrom(group.color, group.texel), group.color);
            group.color = mergedChannels(colorChannels, colorFrom(group.color, group.texel), withAlpha);
        }
    };
    const auto keep = [](const Colors& below, const Colors& /*texel*/) { return below; };
    const auto replace = [](const Colors& /*below*/, const Colors& texel) { return texel; };
    const auto decal = [](const Colors& below, const Colors& texel) {
        return mixed(below, texel, Colors::greys(texel.alpha()));
    };
    const auto blend = [blendColor = Colors::all(texture.settings.blendColor)](
                           const Colors& below, const Colors& texel) { return mixed(below, blendColor, texel); };
    switch (texture.settings.function) {
        case Texturing::Function::Add: return apply(std::plus(), std::multiplies());
        case Texturing::Function::Blend: return apply(blend, std::multiplies());
        case Texturing::Function::Decal: return apply(decal, keep);
        case Texturing::Function::Replace: return apply(replace, replace);
        case Texturing::Function::Modulate:
            // A channel that the texture lacks is at full value, and so changes nothing.
            for (FragmentGroup& group : fragments) group.color = group.color * group.texel;
    }
}

void testAlpha(Fragments fragments, float threshold) {
    // It is rounded as alpha is, so that an equal alpha passes. However low it is, it stops an alpha of zero.
    const int lowest = std::max(toLevels(spread(threshold))[0], 1);
    for (FragmentGroup& group : fragments) group.alive &= group.color.alpha() >= lowest;
}

SOFTKEY_HOT_LOOP void applyFog(Fragments fragments, const Triangle& triangle, const Fogging& fog) {
    const Gradient eyeZ = triangle.gradientOf([](const Vertex& corner) { return corner.varyings.eyeZ; });
    const Vec2 curve = fog.curve();
    const Colors fogColor = Colors::all(fog.color);
    const bool exponential = fog.mode == Fogging::Mode::Exponential;
    for (FragmentGroup& group : fragments) {
        const Floats onCurve = magnitudeOf(eyeZ.at(group.weights)) * curve[0] + curve[1];
        const Ints left = toLevels(exponential ? decayOf(onCurve) : onCurve);
        if (!anyOf(left != 255)) continue;
        group.color = mixed(fogColor, group.color, {pairsOf(left, left), pairsOf(Ints{} + 255, left)});
    }
}

}  // namespace softkey::gfx3d
