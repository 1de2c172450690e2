#include "host/run/pacer.h"

#include <thread>

namespace softkey::host {

Time Pacer::due(Time now, double speed, Clock::time_point wall) {
    constexpr std::chrono::milliseconds kLargestSlip(200);
    const Time due = origin_ + std::chrono::duration_cast<Time>((wall - wallOrigin_) * speed_);
    if (speed == speed_ && std::chrono::abs(due - now) <= kLargestSlip * std::max(1.0, speed)) return due;
    wallOrigin_ = wall;
    origin_ = now;
    speed_ = speed;
    return now;
}

void Pacer::waitFor(Time now, double speed) {
    std::this_thread::sleep_for((now - due(now, speed)) / speed);
}

}  // namespace softkey::host
