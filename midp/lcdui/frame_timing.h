#pragma once

#include "base/types.h"

namespace softkey::midp {

// The first display tick after `now`.
Time nextTick(Time now, int ticksPerSecond);

// Spots a game loop whose only brake was the time that a phone took to paint: it calls repaint() on and on and hardly
// ever sleeps. Painting is nearly free here, so such a loop is held to the display's rate instead.
class RepaintPacer {
public:
    static constexpr Time kShortestRest = std::chrono::milliseconds(4);
    static constexpr Time kLongestBurst = std::chrono::milliseconds(100);

    // When the thread that has just asked for a repaint may go on.
    Time admit(Time now, int ticksPerSecond);

private:
    Time burstStart_{};
    Time lastResumed_{};
};

}  // namespace softkey::midp
