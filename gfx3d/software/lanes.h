#pragma once

// Four neighbouring pixels are worked on at once, in the vector types that GCC and Clang have for every processor.
//
// The picture must be the same on every PC. So there is only exactly rounded arithmetic here, the number of lanes never
// varies, and a float is clamped before it becomes an integer.

#include <bit>
#include <cstdint>
#include <cstring>
#include <glm/ext/vector_int4_sized.hpp>
#include <glm/vec4.hpp>

#include "base/hot_loop.h"

namespace softkey::gfx3d {

inline constexpr int kLanes = 4;

using Floats = float __attribute__((vector_size(16)));
// A comparison gives these too: -1 where it holds, and 0 elsewhere.
using Ints = int32_t __attribute__((vector_size(16)));
using Pixels = uint32_t __attribute__((vector_size(16)));

inline Floats spread(float value) {
    return Floats{value, value, value, value};
}

inline Floats toFloats(Ints values) {
    return __builtin_convertvector(values, Floats);
}

inline Floats lanesOf(const glm::vec4& vector) {
    return std::bit_cast<Floats>(vector);
}

inline Floats lanesOf(const glm::i16vec4& vector) {
    using Shorts = int16_t __attribute__((vector_size(8)));
    const auto shorts = std::bit_cast<Shorts>(vector);
    // Each short goes into both halves of its lane, and the shift then spreads its sign.
    return toFloats(std::bit_cast<Ints>(__builtin_shufflevector(shorts, shorts, 0, 0, 1, 1, 2, 2, 3, 3)) >> 16);
}

// NaN becomes `low`.
inline Floats clamped(Floats values, float low, float high) {
#ifdef __SSE__
    // These mean just what the comparisons below do, but GCC does not find them by itself.
    return __builtin_ia32_minps(__builtin_ia32_maxps(values, spread(low)), spread(high));
#else
    values = values > low ? values : spread(low);
    return values < high ? values : spread(high);
#endif
}

// The values must be within the range of an integer.
inline Ints truncated(Floats values) {
    return __builtin_convertvector(values, Ints);
}

// Gives the nearest whole numbers. Beyond four million, the result is of no use.
inline Floats rounded(Floats values) {
    // A float this large has no bits left for a fraction.
    constexpr float kRounder = 3 << 22;
    return (values + kRounder) - kRounder;
}

// How far each value is above the whole number at or below it.
inline Floats fractionOf(Floats values) {
    const Floats fraction = values - rounded(values);
    return fraction - toFloats(fraction < 0);
}

inline Floats magnitudeOf(Floats values) {
    return std::bit_cast<Floats>(std::bit_cast<Ints>(values) & INT32_MAX);
}

// A bit for each lane in which a comparison holds.
inline uint32_t bitsOf(Ints conditions) {
#ifdef __SSE__
    return __builtin_ia32_movmskps(std::bit_cast<Floats>(conditions));
#else
    return (conditions[0] & 1) | (conditions[1] & 2) | (conditions[2] & 4) | (conditions[3] & 8);
#endif
}

inline bool anyOf(Ints conditions) {
    return bitsOf(conditions) != 0;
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
