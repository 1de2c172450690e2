#include "oem/bindings.h"

#include "oem/nokia/direct_graphics_natives.h"

namespace softkey::oem {

void bindOem(vm::NativeTable& natives) {
    nokia::bindDirectGraphics(natives);
}

}  // namespace softkey::oem
