#pragma once

#include <string>
#include <vector>

#include "vm/native/java_error.h"
#include "vm/runtime/call_stack.h"

namespace softkey::vm {

class Machine;
struct Thread;

// Both move the current thread to the exception's handler, or report the exception and end the thread.
void raise(Machine& machine, const JavaError& error);
void raise(Machine& machine, Ref throwable);

// The current thread's stack, as Throwable.trace holds it. The throwable's own constructors are left out.
Ref captureTrace(Machine& machine, const Class& throwableClass);
// A method's id and an offset for each frame. The library could have put anything there.
std::span<uint32_t> traceOf(Machine& machine, Ref throwable);
// Lines such as "a.B.run(B.java:12)", innermost first.
std::vector<std::string> describeTrace(Machine& machine, Ref throwable);
std::string describeFrame(const Method& method, int offset);
std::string nameOf(Machine& machine, const Thread& thread);

// Logs an exception that escaped a thread or a callback, and adds it to the incidents.
void reportUncaught(Machine& machine, Ref throwable);

}  // namespace softkey::vm
