#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "midp/media/system_synthesiser.h"

namespace softkey::host {

// Plays the phones' sound through SDL. The sound card's clock is not the wall clock, so it keeps a small reserve and
// adds or drops single samples to hold that steady.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    // Why some or all sound is missing; empty if none is.
    const std::string& problem() const { return problem_; }
    // The volume is from 0 to 1.
    void play(std::span<const int16_t> samples, std::span<const midp::MidiPart> midi, float volume);

private:
    uint32_t device_ = 0;
    std::unique_ptr<midp::SystemSynthesiser> synthesiser_;
    std::string problem_;
};

}  // namespace softkey::host
