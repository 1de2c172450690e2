#pragma once

#include "vm/runtime/class.h"

namespace softkey::vm {

// Says whether translated code is that of an accessor. Its first instruction must have been resolved.
Accessor accessorOf(std::span<const Instruction> code);

}  // namespace softkey::vm
