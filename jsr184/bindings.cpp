#include "jsr184/bindings.h"

namespace softkey::m3g {

void bindM3g(vm::NativeTable& /*natives*/) {}

uint64_t frameCount(vm::Vm& /*vm*/) {
    return 0;
}

}  // namespace softkey::m3g
