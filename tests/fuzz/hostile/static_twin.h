#pragma once

#include "tests/support/library_interface.h"
#include "vm/classfile/descriptor.h"

namespace softkey::testing {

// A native is bound by its shape, so a library may declare it as a static method that takes any objects, even null
// for the receiver. This is that method's descriptor.
inline std::string staticTwinOf(const InterfaceLine& native) {
    const std::string any = "Ljava/lang/Object;";
    const vm::MethodType type = vm::parseMethodType(native.descriptor);
    std::string descriptor = native.isStatic ? "(" : "(" + any;
    for (const std::string_view parameter : type.parameters) descriptor += parameter.size() <= 2 ? parameter : any;
    return descriptor + ")" + std::string(type.result);
}

}  // namespace softkey::testing
