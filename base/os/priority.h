#pragma once

namespace softkey {

// From now on the calling thread gives way to others that want the processor.
void lowerThreadPriority();

}  // namespace softkey
