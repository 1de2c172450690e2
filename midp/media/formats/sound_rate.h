#pragma once

#include "base/types.h"

namespace softkey::midp {

// A phone's sound is 16-bit, left then right.
inline constexpr int kSoundRate = 44100;
inline constexpr int kSoundChannels = 2;

// Rounds down, so the frames between two instants are the difference of their counts.
constexpr int64_t framesIn(Time time, int rate = kSoundRate) {
    constexpr int64_t kSecond = 1'000'000'000;
    return time.count() / kSecond * rate + time.count() % kSecond * rate / kSecond;
}

}  // namespace softkey::midp
