#include "vm/inspector.h"

#include "vm/runtime/machine.h"

namespace softkey::vm {

Time Inspector::idleTime() const {
    return vm_.machine().idleTime;
}

}  // namespace softkey::vm
