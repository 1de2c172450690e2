#pragma once

#include "vm/classfile/class_file.h"
#include "vm/translator/code.h"
#include "vm/translator/stop.h"

namespace softkey::vm {

// Turns a method's stack bytecode into register form. It never fails: a fault becomes an instruction that raises
// VerifyError when it is reached.
Code translate(const ClassFile& file, const MemberInfo& method);

// The last stop of each block that passes the filter, in the order of the instructions. A subroutine has a stop at one
// place for each of its return addresses. This translates the method again, so running code pays nothing for it.
std::vector<Stop> findStops(const ClassFile& file, const MemberInfo& method, const StopFilter& filter);

}  // namespace softkey::vm
