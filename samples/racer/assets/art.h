#pragma once

// What every part of the asset generator uses. Distances are in metres, y is up, and a car faces +z.

#include <cmath>
#include <numbers>

#include "base/strict_math.h"
#include "jsr184/scene/math.h"

namespace softkey::racer {

using m3g::Vec2;
using m3g::Vec3;
using m3g::Vec4;

inline constexpr float kTurn = 2 * std::numbers::pi_v<float>;

// The C library's differ from one PC to the next, and the game must not.
inline float sine(float angle) {
    return float(softkey::strict::sin(angle));
}
inline float cosine(float angle) {
    return float(softkey::strict::cos(angle));
}
inline constexpr Vec3 kUp{0, 1, 0};
inline constexpr Vec3 kTowardSun{-0.55F, 0.72F, -0.42F};
inline constexpr Vec3 kWhite{1};
// Of the fog, and of the sky where it meets the land.
inline constexpr uint32_t kHaze = 0xC6E2F2;

inline Vec3 rgb(uint32_t color) {
    return Vec3(color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF) / 255.0F;
}

// From 0 to 1, and the same on every machine.
inline float hashed(int x, int y, int seed = 0) {
    uint32_t value = uint32_t(x) * 0x9E3779B1U ^ uint32_t(y) * 0x85EBCA77U ^ uint32_t(seed) * 0xC2B2AE3DU;
    value = (value ^ value >> 15) * 0x2C1B3C6DU;
    value = (value ^ value >> 12) * 0x297A2D39U;
    return float(value >> 8) / float(1 << 24);
}

// Smooth noise from 0 to 1, in four octaves. It repeats after `period`.
inline float noise(Vec2 at, int period, int seed) {
    float sum = 0;
    for (int octave = 0; octave < 4; ++octave) {
        const Vec2 scaled = at * float(1 << octave);
        const Vec2 cell = glm::floor(scaled);
        const Vec2 blend = glm::smoothstep(0.0F, 1.0F, scaled - cell);
        const int size = period << octave;
        const auto corner = [&](int dx, int dy) {
            return hashed(((int(cell.x) + dx) % size + size) % size, ((int(cell.y) + dy) % size + size) % size,
                          seed + octave);
        };
        sum += glm::mix(glm::mix(corner(0, 0), corner(1, 0), blend.x), glm::mix(corner(0, 1), corner(1, 1), blend.x),
                        blend.y) /
               float(2 << octave);
    }
    return sum * 16 / 15;
}

}  // namespace softkey::racer
