#pragma once

// Going from one handler to the next costs more than most instructions do. So an instruction that starts one of the
// sequences in sequences.h is given an opcode whose handler runs the whole sequence.
//
// Nothing else changes: each member keeps its place, its operands and its site. A jump may land on any of them, any of
// them may throw, and a thread may stop between two.

#include <span>

#include "vm/translator/code.h"

namespace softkey::vm {

void fuseAll(std::span<Instruction> code);
// Fuses the sequences that this instruction completes, now that it has been resolved.
void fuseAround(std::span<Instruction> code, const Instruction& resolved);

// What the instruction itself is, whatever it is fused with.
Op unfused(Op op);

}  // namespace softkey::vm
