#include "midp/bindings.h"

#include "midp/suite/lifecycle.h"

namespace softkey::midp {

void bindMidp(vm::NativeTable& natives) {
    bindLifecycle(natives);
}

}  // namespace softkey::midp
