#pragma once

#include "vm/runtime/class_loader.h"

namespace softkey::vm {

// Resolves the constants of a class, and picks the method that a call reaches. Faults are JavaErrors.
// Access is checked only from a guest to the library: obfuscated games break the rules among themselves.
class Linker {
public:
    Linker(Vm& vm, ClassLoader& classes) : vm_(vm), classes_(classes) {}

    Class& resolveClass(Class& from, unsigned index);
    Field& resolveField(Class& from, unsigned index);
    Method& resolveMethod(Class& from, unsigned index);
    // What invokespecial runs.
    Method& resolveSpecial(Class& from, unsigned index);

    // What a virtual or interface call of `declared` runs on an object of this class.
    static Method& select(Method& declared, Class& receiver);

private:
    void reportAbsent(const Class& named, const MemberName& member, bool isMethod);

    Vm& vm_;
    ClassLoader& classes_;
};

[[noreturn]] void throwWrongClass(const Class* actual, const Class& wanted);

}  // namespace softkey::vm
