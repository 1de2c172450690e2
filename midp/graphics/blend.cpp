#include "midp/graphics/blend.h"

#include <array>
#include <cstring>

#include "base/hot_loop.h"

namespace softkey::midp {
namespace {

// The compiler's portable vectors, which become AVX2, SSE2 or NEON. No function takes or gives one, since how a wide
// one is passed depends on the processor.
template <int kCount>
struct Vectors;
template <>
struct Vectors<4> {
    using Pixels = uint32_t __attribute__((vector_size(16)));
    using Signed = int32_t __attribute__((vector_size(16)));
    using Channels = uint16_t __attribute__((vector_size(16)));
};
template <>
struct Vectors<8> {
    using Pixels = uint32_t __attribute__((vector_size(32)));
    using Signed = int32_t __attribute__((vector_size(32)));
    using Channels = uint16_t __attribute__((vector_size(32)));
};

template <Blend kBlend, int kCount>
void blendPixels(typename Vectors<kCount>::Pixels& result, const Pixel* from, const Pixel* under) {
    using Pixels = typename Vectors<kCount>::Pixels;
    using Signed = typename Vectors<kCount>::Signed;
    using Channels = typename Vectors<kCount>::Channels;
    Pixels source;
    Pixels target;
    std::memcpy(&source, from, sizeof source);
    std::memcpy(&target, under, sizeof target);
    if constexpr (kBlend == Blend::Replace) {
        result = source;
    } else if constexpr (kBlend == Blend::IgnoreAlpha) {
        result = source | kOpaque;
    } else if constexpr (kBlend == Blend::Mask) {
        const auto visible = Pixels(Signed(source) >> 31);
        result = (source & visible) | (target & ~visible);
    } else if constexpr (kBlend == Blend::OverOpaque) {
        const auto alpha = Channels(source >> 24 | (source >> 24) << 16);
        const Channels low = (Channels(source) & 0xFF) * alpha + (Channels(target) & 0xFF) * (255 - alpha) + 128;
        const Channels high = (Channels(source) >> 8) * alpha + (Channels(target) >> 8) * (255 - alpha) + 128;
        // Adding the high byte back in turns a shift into an exact division by 255.
        result = Pixels((low + (low >> 8)) >> 8 | ((high + (high >> 8)) & 0xFF00)) | kOpaque;
    } else {
        for (int i = 0; i < kCount; ++i) result[i] = over(from[i], under[i]);
    }
}

struct RowSource {
    const Pixel* pixels;
    Coordinate stride;

    const Pixel* at(Coordinate x, Coordinate y) const { return pixels + y * stride + x; }
};

struct ColourSource {
    std::array<Pixel, 8> colours;

    const Pixel* at(Coordinate /*x*/, Coordinate /*y*/) const { return colours.data(); }
};

// The width is at least kCount.
template <Blend kBlend, int kCount, class Source>
void combineWideRows(Pixel* target, Coordinate stride, const Source& source, Coordinate width, Coordinate height) {
    const Coordinate lastX = width - kCount;
    for (Coordinate y = 0; y < height; ++y) {
        Pixel* const row = target + y * stride;
        // The last pixels may overlap those before them, so they are worked out before any is written.
        typename Vectors<kCount>::Pixels last{};
        blendPixels<kBlend, kCount>(last, source.at(lastX, y), row + lastX);
        for (Coordinate x = 0; x < lastX; x += kCount) {
            typename Vectors<kCount>::Pixels some{};
            blendPixels<kBlend, kCount>(some, source.at(x, y), row + x);
            std::memcpy(row + x, &some, sizeof some);
        }
        std::memcpy(row + lastX, &last, sizeof last);
    }
}

template <Blend kBlend, class Source>
void combineRowsAs(Pixel* target, Coordinate stride, const Source& source, Coordinate width, Coordinate height) {
    if (width >= 8) return combineWideRows<kBlend, 8>(target, stride, source, width, height);
    if (width >= 4) return combineWideRows<kBlend, 4>(target, stride, source, width, height);
    for (Coordinate y = 0; y < height; ++y) {
        for (Coordinate x = 0; x < width; ++x) {
            Pixel& pixel = target[y * stride + x];
            const Pixel from = *source.at(x, y);
            const Pixel sources[] = {from, from, from, from};
            const Pixel targets[] = {pixel, pixel, pixel, pixel};
            Vectors<4>::Pixels result{};
            blendPixels<kBlend, 4>(result, sources, targets);
            pixel = result[0];
        }
    }
}

template <class Source>
void combineRows(Blend blend, Pixel* target, Coordinate stride, const Source& source, Coordinate width,
                 Coordinate height) {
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

SOFTKEY_HOT_LOOP void blendRows(Blend blend, Pixel* target, Coordinate targetStride, const Pixel* source,
                                Coordinate sourceStride, Coordinate width, Coordinate height) {
    // From here on, the C library's copy is worth a call.
    constexpr Coordinate kLongRow = 48;
    if (blend == Blend::Replace && width >= kLongRow) {
        for (Coordinate y = 0; y < height; ++y) {
            std::memcpy(target + y * targetStride, source + y * sourceStride, width * sizeof(Pixel));
        }
        return;
    }
    combineRows(blend, target, targetStride, RowSource{source, sourceStride}, width, height);
}

SOFTKEY_HOT_LOOP void fillRows(Blend blend, Pixel* target, Coordinate stride, Pixel colour, Coordinate width,
                               Coordinate height) {
    ColourSource source{};
    source.colours.fill(colour);
    combineRows(blend, target, stride, source, width, height);
}

}  // namespace softkey::midp
