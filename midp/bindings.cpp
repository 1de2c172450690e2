#include "midp/bindings.h"

#include "midp/rms/saves.h"
#include "midp/suite/lifecycle.h"

namespace softkey::midp {

void bindMidp(vm::NativeTable& natives) {
    bindLifecycle(natives);
    bindRms(natives);
}

}  // namespace softkey::midp
