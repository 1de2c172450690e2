#pragma once

#include "vm/native/ref.h"

namespace softkey::vm {

// What a debugger hears from the run loop. In both calls the current thread is between instructions, and its stack is
// whole. They may take any real time, and must leave the clock and the scheduler as they were.
class ProbeHandler {
public:
    virtual void atProbe() = 0;
    virtual void beforeThrow(Ref throwable) = 0;

protected:
    ~ProbeHandler() = default;
};

}  // namespace softkey::vm
