#pragma once

#include <cstdint>

#include "base/types.h"

namespace softkey::vm {

// How long a thread has run without a rest. One that allocates and computes for far longer than any frame takes is
// loading, and its bytecodes become about as cheap as they are for a PC.
class BusySpell {
public:
    // The thread has slept, waited or been held.
    void end() { isUnderway_ = false; }

    // The cost of a bytecode in the turn that starts now. `allocated` counts all bytes ever allocated.
    Time bytecodeCost(Time usual, Time now, uint64_t allocated) {
        if (!isUnderway_) {
            isUnderway_ = true;
            start_ = now;
            allocatedBefore_ = allocated;
        }
        const Time hurried = now - start_ - kBytecodesOfLongestFrame * usual;
        const bool isLoading =
            hurried > Time{} && hurried < kLongestHurry && allocated - allocatedBefore_ >= kLeastAllocation;
        return isLoading && usual > kHurriedCost ? kHurriedCost : usual;
    }

private:
    static constexpr int64_t kBytecodesOfLongestFrame = 2'500'000;
    static constexpr Time kHurriedCost{1};
    // These two keep a thread that only spins from costing the PC twenty times as much.
    static constexpr Time kLongestHurry = std::chrono::seconds(2);
    static constexpr uint64_t kLeastAllocation = 256;

    bool isUnderway_ = false;
    Time start_{};
    uint64_t allocatedBefore_ = 0;
};

}  // namespace softkey::vm
