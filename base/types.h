#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <vector>

namespace softkey {

using Bytes = std::vector<uint8_t>;
using ByteView = std::span<const uint8_t>;

// Virtual time: a duration, or an instant counted from the start of the run.
using Time = std::chrono::nanoseconds;
inline constexpr Time kNever = Time::max();

inline int64_t toMillis(Time time) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

}  // namespace softkey
