#pragma once

#include "vm/classfile/class_file.h"
#include "vm/translator/code.h"

namespace softkey::vm {

// Turns a method's stack bytecode into register form. It never fails: a fault becomes an instruction that raises
// VerifyError when it is reached.
Code translate(const ClassFile& file, const MemberInfo& method);

}  // namespace softkey::vm
