#pragma once

#include "vm/classfile/class_file.h"
#include "vm/translator/code.h"
#include "vm/translator/stop.h"

namespace softkey::vm {

// Code for a debugger has a Probe before each bytecode, but for a branch that is fused with its comparison and a store
// that takes a result straight to its local. It costs the same virtual time, and its threads stand at the same places.
enum class Probes : bool { Without, With };

// Turns a method's stack bytecode into register form. It never fails: a fault becomes an instruction that raises
// VerifyError when it is reached.
Code translate(const ClassFile& file, const MemberInfo& method, Probes probes);

// The last stop of each block that passes the filter, in the order of the instructions. A subroutine has a stop at one
// place for each of its return addresses. This translates the method again, so running code pays nothing for it.
std::vector<Stop> findStops(const ClassFile& file, const MemberInfo& method, Probes probes, const StopFilter& filter);

}  // namespace softkey::vm
