#include "midp/graphics/blend.h"

#include <cstring>

namespace softkey::midp {
namespace {

// The compiler's portable vectors, which become SSE2 or NEON.
using Quad = uint32_t __attribute__((vector_size(16)));
using SignedQuad = int32_t __attribute__((vector_size(16)));
using Channels = uint16_t __attribute__((vector_size(16)));
constexpr Coordinate kQuad = 4;

Quad loadQuad(const Pixel* from) {
    Quad quad;
    std::memcpy(&quad, from, sizeof quad);
    return quad;
}

void storeQuad(Pixel* to, Quad quad) {
    std::memcpy(to, &quad, sizeof quad);
}

Quad quadOf(Pixel pixel) {
    return Quad{pixel, pixel, pixel, pixel};
}

// Mixes the low bytes of each 16 bits. Adding the high byte back in turns the shift into an exact division by 255.
Quad mixAlternateChannels(Quad source, Quad target, Channels alpha) {
    const Channels sum = (Channels(source) & 0xFF) * alpha + (Channels(target) & 0xFF) * (255 - alpha) + 128;
    return Quad((sum + (sum >> 8)) >> 8);
}

template <Blend kBlend>
[[gnu::always_inline]] inline Quad blendQuad(Quad source, Quad target) {
    if constexpr (kBlend == Blend::Replace) {
        return source;
    } else if constexpr (kBlend == Blend::IgnoreAlpha) {
        return source | kOpaque;
    } else if constexpr (kBlend == Blend::Mask) {
        const Quad visible = Quad(SignedQuad(source) >> 31);
        return (source & visible) | (target & ~visible);
    } else if constexpr (kBlend == Blend::OverOpaque) {
        const auto alpha = Channels(source >> 24 | (source >> 24) << 16);
        return mixAlternateChannels(source, target, alpha) |
               mixAlternateChannels(source >> 8, target >> 8, alpha) << 8 | kOpaque;
    } else {
        return Quad{over(source[0], target[0]), over(source[1], target[1]), over(source[2], target[2]),
                    over(source[3], target[3])};
    }
}

struct RowSource {
    const Pixel* pixels;
    Coordinate stride;

    Quad quad(Coordinate x, Coordinate y) const { return loadQuad(pixels + y * stride + x); }
    Quad single(Coordinate x, Coordinate y) const { return quadOf(pixels[y * stride + x]); }
};

struct ColourSource {
    Quad colour;

    Quad quad(Coordinate /*x*/, Coordinate /*y*/) const { return colour; }
    Quad single(Coordinate /*x*/, Coordinate /*y*/) const { return colour; }
};

template <Blend kBlend, class Source>
void combineRowsAs(Pixel* target, Coordinate stride, Source source, Coordinate width, Coordinate height) {
    for (Coordinate y = 0; y < height; ++y) {
        Pixel* row = target + y * stride;
        if (width < kQuad) {
            for (Coordinate x = 0; x < width; ++x) row[x] = blendQuad<kBlend>(source.single(x, y), quadOf(row[x]))[0];
            continue;
        }
        // The last four may overlap those before them, so they are worked out before any is written.
        const Coordinate lastX = width - kQuad;
        const Quad last = blendQuad<kBlend>(source.quad(lastX, y), loadQuad(row + lastX));
#pragma GCC unroll 2
        for (Coordinate x = 0; x < lastX; x += kQuad) {
            storeQuad(row + x, blendQuad<kBlend>(source.quad(x, y), loadQuad(row + x)));
        }
        storeQuad(row + lastX, last);
    }
}

template <class Source>
void combineRows(Blend blend, Pixel* target, Coordinate stride, Source source, Coordinate width, Coordinate height) {
    switch (blend) {
        case Blend::Replace: return combineRowsAs<Blend::Replace>(target, stride, source, width, height);
        case Blend::IgnoreAlpha: return combineRowsAs<Blend::IgnoreAlpha>(target, stride, source, width, height);
        case Blend::Mask: return combineRowsAs<Blend::Mask>(target, stride, source, width, height);
        case Blend::OverOpaque: return combineRowsAs<Blend::OverOpaque>(target, stride, source, width, height);
        case Blend::Over: return combineRowsAs<Blend::Over>(target, stride, source, width, height);
    }
}

}  // namespace

Pixel over(Pixel source, Pixel target) {
    if (alphaOf(source) == 255) return source;
    if (alphaOf(source) == 0) return target;
    const uint32_t sourceWeight = alphaOf(source) * 255;
    const uint32_t targetWeight = alphaOf(target) * (255 - alphaOf(source));
    const uint32_t total = sourceWeight + targetWeight;
    const auto channel = [&](int shift) {
        return ((source >> shift & 0xFF) * sourceWeight + (target >> shift & 0xFF) * targetWeight + total / 2) / total;
    };
    return argb((total + 127) / 255, channel(16), channel(8), channel(0));
}

void blendRows(Blend blend, Pixel* target, Coordinate targetStride, const Pixel* source, Coordinate sourceStride,
               Coordinate width, Coordinate height) {
    // From here on, the C library's wider vectors are worth a call.
    constexpr Coordinate kLongRow = 48;
    if (blend == Blend::Replace && width >= kLongRow) {
        for (Coordinate y = 0; y < height; ++y) {
            std::memcpy(target + y * targetStride, source + y * sourceStride, width * sizeof(Pixel));
        }
        return;
    }
    combineRows(blend, target, targetStride, RowSource{source, sourceStride}, width, height);
}

void fillRows(Blend blend, Pixel* target, Coordinate stride, Pixel colour, Coordinate width, Coordinate height) {
    combineRows(blend, target, stride, ColourSource{quadOf(colour)}, width, height);
}

}  // namespace softkey::midp
