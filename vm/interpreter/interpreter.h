#pragma once

#include <cstdint>

namespace softkey::vm {

class Machine;

// A turn ends at a jump or a call of Java. Code with neither is stopped once it is this far over, in bytecodes.
inline constexpr int64_t kLongestOverdraft = 1'000'000;

// Why the interpreter returned.
enum class Interruption {
    Spent,      // the budget was below zero at a jump or a call
    Overdrawn,  // it had reached the longest overdraft
    Probe,      // the thread stands at an armed probe
    Other,      // the thread blocked, threw or ended
};

// Runs the current thread until it blocks, throws or spends the clock's budget. A JavaError that leaves it is to be
// raised in that thread, whose top frame is then at the instruction that failed.
Interruption interpret(Machine& machine);
// The same, and raises such an error.
Interruption runThread(Machine& machine);

}  // namespace softkey::vm
