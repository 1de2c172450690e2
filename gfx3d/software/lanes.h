#pragma once

// Four neighbouring pixels are worked on at once, in the vector types that GCC and Clang have for every processor.
//
// The picture must be the same on every PC. So there is only exactly rounded arithmetic here, the number of lanes never
// varies, and a float is clamped before it becomes an integer.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace softkey::gfx3d {

inline constexpr int kLanes = 4;

using Floats = float __attribute__((vector_size(16)));
// A comparison gives these too: -1 where it holds, and 0 elsewhere.
using Ints = int32_t __attribute__((vector_size(16)));
using Pixels = uint32_t __attribute__((vector_size(16)));

inline constexpr Ints kLaneNumbers{0, 1, 2, 3};

inline Floats spread(float value) {
    return Floats{value, value, value, value};
}

inline Floats toFloats(Ints values) {
    return __builtin_convertvector(values, Floats);
}

// NaN becomes `low`.
inline Floats clamped(Floats values, float low, float high) {
    const Floats lows = spread(low);
    const Floats highs = spread(high);
    values = values > lows ? values : lows;
    return values < highs ? values : highs;
}

// The values must be within the range of an integer.
inline Ints truncated(Floats values) {
    return __builtin_convertvector(values, Ints);
}

// How far each value is above the whole number at or below it. Beyond four million, the result is of no use.
inline Floats fractionOf(Floats values) {
    // A float this large has no bits left for a fraction, so adding it rounds.
    constexpr float kRounder = 3 << 22;
    const Floats fraction = values - ((values + kRounder) - kRounder);
    return fraction + (fraction < 0 ? spread(1) : spread(0));
}

inline bool anyOf(Ints conditions) {
    const auto halves = std::bit_cast<std::array<uint64_t, 2>>(conditions);
    return (halves[0] | halves[1]) != 0;
}

// Takes the bits that `mask` has from `chosen`, and the others from `other`.
template <class Vector>
Vector merged(Vector mask, Vector chosen, Vector other) {
    return other ^ ((chosen ^ other) & mask);
}

template <class Vector, class Element>
Vector loadLanes(const Element* from, size_t count = kLanes) {
    Vector lanes{};
    std::memcpy(&lanes, from, count * sizeof(Element));
    return lanes;
}

template <class Vector, class Element>
void storeLanes(Element* to, Vector lanes, size_t count = kLanes) {
    std::memcpy(to, &lanes, count * sizeof(Element));
}

}  // namespace softkey::gfx3d
