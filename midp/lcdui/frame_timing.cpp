#include "midp/lcdui/frame_timing.h"

namespace softkey::midp {

Time nextTick(Time now, int ticksPerSecond) {
    const Time period = Time(std::chrono::seconds(1)) / ticksPerSecond;
    return (now / period + 1) * period;
}

Time RepaintPacer::admit(Time now, int ticksPerSecond) {
    if (now - lastResumed_ >= kShortestRest) burstStart_ = now;
    lastResumed_ = now - burstStart_ > kLongestBurst ? nextTick(now, ticksPerSecond) : now;
    return lastResumed_;
}

}  // namespace softkey::midp
