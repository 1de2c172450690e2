#pragma once

// What the interpreter does rarely. Each acts on the current thread, whose state the interpreter has written back.

#include "vm/runtime/class.h"
#include "vm/translator/code.h"

namespace softkey::vm {

class ClassLoader;
class Machine;

// Raises the exception for the next instruction, which has failed one of its checks.
void raiseFault(Machine& machine);
// Runs the next instruction, which allocates, after a collection if one is due. Returns the new object.
Ref allocateSlowly(Machine& machine);
// Fills the dispatch cache for the next instruction, a call on an object of this class.
void fillDispatchCache(Machine& machine, Class& receiver);

// Whether an object of this class passes the instruction's check, which then caches it. These need nothing written
// back.
[[gnu::noinline]] bool checkFieldSlowly(const ClassLoader& classes, const Instruction& access, ClassId id);
[[gnu::noinline]] bool checkTypeSlowly(const ClassLoader& classes, const Instruction& check, ClassId id);

// Clearing a large array takes time.
inline constexpr uint64_t kBytesClearedPerBytecode = 64;

}  // namespace softkey::vm
