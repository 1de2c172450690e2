#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace softkey::host {

// Plays the phones' sound through SDL. The sound card's clock is not the wall clock, so it keeps a small reserve and
// adds or drops single samples to hold that steady.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    // Why there is no sound; empty if there is.
    const std::string& problem() const { return problem_; }
    // The volume is from 0 to 1.
    void play(std::span<const int16_t> samples, float volume = 1);

private:
    uint32_t device_ = 0;
    std::string problem_;
};

}  // namespace softkey::host
