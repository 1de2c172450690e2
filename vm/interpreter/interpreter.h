#pragma once

namespace softkey::vm {

class Machine;

// Runs the current thread until it blocks, throws or spends the clock's budget. A JavaError that leaves it is to be
// raised in that thread, whose top frame is then at the instruction that failed.
void interpret(Machine& machine);

}  // namespace softkey::vm
