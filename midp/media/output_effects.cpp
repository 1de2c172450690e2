#include "midp/media/output_effects.h"

#include "base/archive/archive.h"

namespace softkey::midp {

void OutputEffects::serialize(Archive& archive) {
    // A little over what kMaxLevel gives.
    constexpr float kMaxGain = 4;
    archive("bass", bass);
    archive("middle", middle);
    archive("treble", treble);
    for (const float gain : {bass, middle, treble}) {
        archive.require(gain >= 0 && gain <= kMaxGain, "a gain is out of range");
    }
}

void Equaliser::apply(const OutputEffects& effects, std::span<SoundFrame> frames) {
    if (effects == OutputEffects()) return;
    // Each is 1 - exp(-2 pi f / kSoundRate), for a low-pass filter of one pole at f.
    constexpr float kBassSmoothing = 0.0418F;
    constexpr float kTrebleSmoothing = 0.3478F;
    for (SoundFrame& frame : frames) {
        for (const auto side : {&SoundFrame::left, &SoundFrame::right}) {
            const float bass = belowMiddle_.*side += kBassSmoothing * (frame.*side - belowMiddle_.*side);
            const float lower = belowTreble_.*side += kTrebleSmoothing * (frame.*side - belowTreble_.*side);
            frame.*side =
                bass * effects.bass + (lower - bass) * effects.middle + (frame.*side - lower) * effects.treble;
        }
    }
}

}  // namespace softkey::midp
