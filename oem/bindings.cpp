#include "oem/bindings.h"

#include "oem/micro3d/bindings.h"
#include "oem/nokia/direct_graphics_natives.h"

namespace softkey::oem {

void bindOem(vm::NativeTable& natives) {
    micro3d::bindMicro3d(natives);
    nokia::bindDirectGraphics(natives);
}

}  // namespace softkey::oem
