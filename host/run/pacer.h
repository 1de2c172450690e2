#pragma once

#include <chrono>

#include "base/types.h"

namespace softkey::host {

// Ties virtual time to the wall clock.
class Pacer {
public:
    using Clock = std::chrono::steady_clock;

    // The virtual time that should have been reached at the instant `wall`, given that `now` has been. It starts afresh
    // from `now` when the speed changes or the phones are far behind, so that they never race to catch up.
    Time due(Time now, double speed, Clock::time_point wall = Clock::now());
    // Sleeps until `now` is due.
    void waitFor(Time now, double speed);
    // Call it after a pause or a jump in time.
    void restart() { speed_ = 0; }

private:
    Clock::time_point wallOrigin_;
    Time origin_{0};
    double speed_ = 0;
};

}  // namespace softkey::host
