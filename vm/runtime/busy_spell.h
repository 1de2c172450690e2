#pragma once

#include <cstdint>

#include "base/types.h"

namespace softkey {
class Archive;
}

namespace softkey::vm {

// How long a thread has run without a rest. One that allocates and computes for far longer than any frame takes is
// loading, and its bytecodes become about as cheap as they are for a PC.
class BusySpell {
public:
    // The thread has slept, waited or been held.
    void end() { isUnderway_ = false; }

    // The cost of a bytecode in the turn that starts now. `allocated` counts all bytes ever allocated.
    Time bytecodeCost(Time usual, Time now, uint64_t allocated);

    void serialize(Archive& archive);

private:
    bool isUnderway_ = false;
    Time start_{};
    uint64_t allocatedBefore_ = 0;
    Time hurryStart_{};
    Time hurryEnd_{};
};

}  // namespace softkey::vm
