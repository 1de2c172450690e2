#pragma once

#include "base/types.h"

namespace softkey {
class Archive;
}

namespace softkey::vm {
class Vm;
}  // namespace softkey::vm

namespace softkey::midp {

// The display's first tick from now on. A tick may be late, which does not put off those after it.
Time nextTick(vm::Vm& vm);

// Spots a game loop whose only brake was the time that a phone took to paint: it calls repaint() on and on and hardly
// ever sleeps. Painting is nearly free here, so such a loop is held to the display's rate instead.
class RepaintPacer {
public:
    static constexpr Time kShortestRest = std::chrono::milliseconds(4);
    static constexpr Time kLongestBurst = std::chrono::milliseconds(100);

    // When the thread that has just asked for a repaint may go on.
    Time admit(Time now, Time nextTick);

    void serialize(Archive& archive);

private:
    Time burstStart_{};
    Time lastResumed_{};
};

}  // namespace softkey::midp
