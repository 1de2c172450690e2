#include "base/os/priority.h"

#include <sys/resource.h>

namespace softkey {

void lowerThreadPriority() {
    // At the very lowest, work on a busy PC would never end. Linux keeps a priority for each thread.
    constexpr int kSteps = 10;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + kSteps);
}

}  // namespace softkey
