#pragma once

#include "tests/support/bare_vm.h"
#include "tests/support/class_builder.h"
#include "vm/classfile/bytecode.h"

namespace softkey::testing {

using namespace std::chrono_literals;
using namespace vm::jvm;

// A class Main whose main method is the given bytecode.
struct AssembledGuest : BareVm {
    ClassBuilder main{"Main"};

    void start(const Bytes& code, const Bytes& handlers = {}) {
        main.addMethod(ClassBuilder::kStatic, "main", "()V", code, handlers);
        add(main);
        vm.spawn("Main", "main");
    }

    // The class of the first exception that escapes, or "" if none does.
    std::string run(const Bytes& code, const Bytes& handlers = {}) {
        start(code + Bytes{kReturn}, handlers);
        while (vm.guestThreadCount() > 0 && vm.incidents().exceptions.empty() && vm.now() < 60s) {
            vm.runUntil(vm.now() + 5ms);
        }
        return vm.incidents().exceptions.empty() ? "" : vm.incidents().exceptions[0].className;
    }

    void add(const ClassBuilder& type) { classes[type.name] = type.build(); }

    Bytes text(const std::string& value) { return Bytes{kLdcW} + main.string(value); }
    Bytes make(const std::string& className) {
        return Bytes{kNew} + main.type(className) + Bytes{kDup, kInvokespecial} +
               main.method(className, "<init>", "()V");
    }
    Bytes callStatic(const std::string& owner, const std::string& name, const std::string& descriptor = "()V") {
        return Bytes{kInvokestatic} + main.method(owner, name, descriptor);
    }
    // Prints the int that `code` pushes.
    Bytes printInt(const Bytes& code) {
        return Bytes{kGetstatic} + main.field("java/lang/System", "out", "Ljava/io/PrintStream;") + code +
               Bytes{kInvokevirtual} + main.method("java/io/PrintStream", "print", "(I)V");
    }
};

}  // namespace softkey::testing
