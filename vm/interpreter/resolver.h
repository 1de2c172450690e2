#pragma once

#include <optional>

#include "vm/translator/opcodes.h"

namespace softkey::vm {

class Machine;

// Fills in the operands of the current thread's next instruction, and returns what to run it as. The instruction
// becomes that for good, unless the class that it needs is still being initialised. Gives nothing if the thread must
// first run a static initialiser, whose frame is now on top.
std::optional<Op> resolveInstruction(Machine& machine);

}  // namespace softkey::vm
