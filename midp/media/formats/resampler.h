#pragma once

#include <array>
#include <vector>

#include "midp/media/formats/clip.h"

namespace softkey::midp {

// Brings sound of any rate to kSoundRate, along Catmull-Rom splines.
class Resampler {
public:
    void reset() { *this = {}; }

    // `step` is the source's frames per frame of output. `refill(block)` appends the source's next frames, or none.
    template <class Refill>
    void render(std::span<SoundFrame> out, double step, const Refill& refill) {
        for (SoundFrame& frame : out) {
            while (fraction_ >= 1) {
                if (used_ == block_.size()) {
                    block_.clear();
                    used_ = 0;
                    refill(block_);
                    if (block_.empty()) return;
                }
                window_ = {window_[1], window_[2], window_[3], block_[used_++]};
                fraction_ -= 1;
            }
            frame.left += interpolate(&SoundFrame::left);
            frame.right += interpolate(&SoundFrame::right);
            fraction_ += step;
        }
    }

private:
    float interpolate(float SoundFrame::*side) const {
        const float a = window_[0].*side;
        const float b = window_[1].*side;
        const float c = window_[2].*side;
        const float d = window_[3].*side;
        const auto t = static_cast<float>(fraction_);
        return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    }

    std::vector<SoundFrame> block_;
    size_t used_ = 0;
    std::array<SoundFrame, 4> window_{};
    // Starts where the first three frames have to be drawn in.
    double fraction_ = 3;
};

// Appends 16-bit samples. Of more than two channels, it takes the first two.
inline void appendFrames(std::span<const int16_t> samples, size_t channels, std::vector<SoundFrame>& frames) {
    constexpr float kScale = 1.0F / 32768;
    for (size_t i = 0; i + channels <= samples.size(); i += channels) {
        frames.push_back({samples[i] * kScale, samples[channels > 1 ? i + 1 : i] * kScale});
    }
}

}  // namespace softkey::midp
