#pragma once

#include <span>

#include "midp/media/formats/clip.h"

namespace softkey {
class Archive;
}

namespace softkey::midp {

// What is done to the mix of all a phone's sounds: a gain for each of three bands. It is guest state.
struct OutputEffects {
    // The furthest that a band can be raised or lowered, in millibels.
    static constexpr int32_t kMaxLevel = 1200;

    float bass = 1;
    float middle = 1;
    float treble = 1;

    void serialize(Archive& archive);
    bool operator==(const OutputEffects&) const = default;
};

// Splits sound at 300 Hz and at 3 kHz, into bands that add up to what went in.
class Equaliser {
public:
    void apply(const OutputEffects& effects, std::span<SoundFrame> frames);

private:
    SoundFrame belowMiddle_;
    SoundFrame belowTreble_;
};

}  // namespace softkey::midp
