#include "base/os/priority.h"

#include "base/os/windows/win32.h"

namespace softkey {

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

}  // namespace softkey
