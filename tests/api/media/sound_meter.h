#pragma once

// Measures captured sound: 16-bit stereo at 44.1 kHz.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace softkey::sound_meter {

inline constexpr double kRate = 44100;

// A stretch of sound with silence on both sides.
struct Burst {
    double startSeconds;
    std::vector<float> samples;

    double seconds() const { return double(samples.size()) / kRate; }

    // The amplitude of one frequency, as a share of full scale, in 50 ms from the first third.
    double level(double hertz) const {
        const size_t count = std::min<size_t>(2205, samples.size() / 2);
        const float* window = samples.data() + samples.size() / 4;
        const double coefficient = 2 * std::cos(2 * M_PI * hertz / kRate);
        double last = 0;
        double beforeLast = 0;
        // Goertzel's recurrence.
        for (size_t i = 0; i < count; ++i) {
            const double next = window[i] + coefficient * last - beforeLast;
            beforeLast = last;
            last = next;
        }
        return 2 * std::sqrt(last * last + beforeLast * beforeLast - coefficient * last * beforeLast) / double(count);
    }

    // The strongest frequency from 150 Hz to 3 kHz, to a quarter of one per cent.
    double pitch() const {
        double best = 0;
        double bestLevel = 0;
        for (int step = 0; step < 1200; ++step) {
            const double hertz = 150 * std::pow(1.0025, step);
            const double found = level(hertz);
            if (found > bestLevel) best = hertz;
            bestLevel = std::max(found, bestLevel);
        }
        return best;
    }
};

inline std::vector<Burst> findBursts(std::span<const int16_t> stereo, double gapSeconds = 0.05) {
    constexpr int kThreshold = 1000;
    std::vector<Burst> bursts;
    size_t end = 0;
    for (size_t frame = 0; frame < stereo.size() / 2; ++frame) {
        if (std::abs(stereo[2 * frame]) < kThreshold) continue;
        if (bursts.empty() || double(frame - end) > gapSeconds * kRate) {
            bursts.push_back({double(frame) / kRate, {}});
            end = frame;
        }
        for (; end <= frame; ++end) bursts.back().samples.push_back(float(stereo[2 * end]) / 32768);
    }
    return bursts;
}

}  // namespace softkey::sound_meter
