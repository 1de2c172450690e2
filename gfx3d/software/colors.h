#pragma once

// Arithmetic on the colours of four pixels. A channel runs from 0 to 255, and has 16 bits so that a product fits.

#include "gfx3d/math.h"
#include "gfx3d/software/lanes.h"

namespace softkey::gfx3d {

// Two channels of each pixel.
using ChannelPairs = uint16_t __attribute__((vector_size(16)));

inline ChannelPairs pairsOf(Ints high, Ints low) {
    return std::bit_cast<ChannelPairs>(high << 16 | low);
}

struct Colors {
    ChannelPairs redBlue;
    ChannelPairs alphaGreen;

    static Colors unpack(Pixels pixels) {
        const auto pairs = std::bit_cast<ChannelPairs>(pixels);
        return {pairs & 0xFF, pairs >> 8};
    }
    static Colors all(Color color) { return unpack(Pixels{color, color, color, color}); }
    // Every channel of a pixel, alpha too, has the level of its lane.
    static Colors greys(Ints levels) { return {pairsOf(levels, levels), pairsOf(levels, levels)}; }

    Pixels pack() const { return std::bit_cast<Pixels>(redBlue | alphaGreen << 8); }
    Ints alpha() const { return std::bit_cast<Ints>(alphaGreen) >> 16; }
};

template <class Operation, class... Operands>
Colors channelByChannel(Operation operation, const Operands&... operands) {
    return {operation(operands.redBlue...), operation(operands.alphaGreen...)};
}

// Rounds to the nearest.
inline ChannelPairs dividedBy255(ChannelPairs values) {
    values += 128;
    return (values + (values >> 8)) >> 8;
}

inline Colors operator*(const Colors& a, const Colors& b) {
    return channelByChannel([](auto x, auto y) { return dividedBy255(x * y); }, a, b);
}

// The sum stops at 255.
inline Colors operator+(const Colors& a, const Colors& b) {
    return channelByChannel([](auto x, auto y) { return ((x + y) | -((x + y) >> 8)) & 0xFF; }, a, b);
}

// The difference stops at 0.
inline Colors operator-(const Colors& a, const Colors& b) {
    return channelByChannel([](auto x, auto y) { return (x - y) & ~((x - y) >> 8) & 0xFF; }, a, b);
}

// A share of 0 gives `from`, and one of 255 gives `to`.
inline Colors mixed(const Colors& from, const Colors& to, const Colors& shares) {
    const auto mix = [](auto x, auto y, auto share) { return dividedBy255(x * (255 - share) + y * share); };
    return channelByChannel(mix, from, to, shares);
}

// Quicker than `mixed`, for shares out of 256.
inline Colors filtered(const Colors& from, const Colors& to, const Colors& shares) {
    const auto mix = [](auto x, auto y, auto share) { return ((x << 8) + (y - x) * share + 128) >> 8; };
    return channelByChannel(mix, from, to, shares);
}

// Takes the channels that are 255 in `mask` from `chosen`, and those that are 0 from `other`.
inline Colors mergedChannels(const Colors& mask, const Colors& chosen, const Colors& other) {
    return channelByChannel([](auto... channels) { return merged(channels...); }, mask, chosen, other);
}

}  // namespace softkey::gfx3d
