#pragma once

#include "vm/debuggee.h"

namespace softkey::vm {

// Runs a method to its end above the current thread's top frame. Collections must be forbidden, since the frame between
// the two does not say where its references are. Without an outcome the thread is left anywhere, and must be restored.
std::optional<Debuggee::Outcome> runAboveTopFrame(Machine& machine, Method& method, std::span<const Value> arguments);

}  // namespace softkey::vm
