#include "gfx3d/software/blending.h"

namespace softkey::gfx3d {
namespace {

// Replaces these channels of the living fragments' pixels by `blend(source, destination)`.
template <class Blend>
void blendPixels(Fragments fragments, Color channels, const Target& target, Blend blend) {
    const Pixel* const end = target.endOfPixels();
    for (const FragmentGroup& group : fragments) {
        const auto update = [&](size_t count) {
            const auto below = loadLanes<Pixels>(group.pixels, count);
            const Pixels mask = std::bit_cast<Pixels>(group.alive) & channels;
            storeLanes(group.pixels, merged(mask, blend(group.color, Colors::unpack(below)), below), count);
        };
        if (end - group.pixels >= kLanes) [[likely]] {
            update(kLanes);
        } else {
            update(end - group.pixels);
        }
    }
}

template <class Equation>
void blendByEquation(Fragments fragments, Color channels, const Target& target, Equation equation) {
    const bool hasAlpha = target.hasAlpha();
    blendPixels(fragments, channels, target, [=](const Colors& source, const Colors& below) {
        const Pixels result = equation(source, below).pack();
        if (hasAlpha) return result;
        // A target without alpha is stored with one, which must never fall.
        const Ints highest = source.alpha() > below.alpha() ? source.alpha() : below.alpha();
        return (result & kRgbMask) | std::bit_cast<Pixels>(highest) << 24;
    });
}

void writeColor(Fragments fragments, const Compositing& compositing, const Target& target) {
    const bool writesAlpha = target.hasAlpha() ? compositing.writesAlpha : compositing.writesColor;
    const Color channels = (compositing.writesColor ? kRgbMask : 0) | (writesAlpha ? kAlphaMask : 0);
    if (channels == 0) return;
    const auto apply = [&](auto equation) { blendByEquation(fragments, channels, target, equation); };
    const auto alphaOf = [](const Colors& color) { return Colors::greys(color.alpha()); };
    switch (compositing.blending) {
        case Compositing::Blending::Alpha:
            return apply([&](Colors source, Colors below) { return mixed(below, source, alphaOf(source)); });
        case Compositing::Blending::AlphaAdd:
            return apply([&](Colors source, Colors below) { return source * alphaOf(source) + below; });
        case Compositing::Blending::Modulate: return apply([](Colors source, Colors below) { return source * below; });
        case Compositing::Blending::ModulateX2:
            return apply([](Colors source, Colors below) { return source * below + source * below; });
        case Compositing::Blending::Subtract: return apply([](Colors source, Colors below) { return below - source; });
        case Compositing::Blending::Replace:
            const Color opaque = target.hasAlpha() ? 0 : kAlphaMask;
            blendPixels(fragments, channels, target, [=](Colors source, Colors) { return source.pack() | opaque; });
    }
}

void writeDepth(Fragments fragments) {
    for (const FragmentGroup& group : fragments) {
        storeLanes(group.depths, merged(group.alive, std::bit_cast<Ints>(group.depth), loadLanes<Ints>(group.depths)));
    }
}

}  // namespace

SOFTKEY_HOT_LOOP void writeFragments(Fragments fragments, const Compositing& compositing, const Target& target) {
    writeColor(fragments, compositing, target);
    if (compositing.writesDepth) writeDepth(fragments);
}

}  // namespace softkey::gfx3d
