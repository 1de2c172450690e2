// Loads one class and runs every method of it, with made-up arguments, around a checkpoint.

#include "tests/fuzz/fuzz_target.h"
#include "tests/fuzz/rerun.h"
#include "tests/support/bare_vm.h"
#include "tests/support/class_builder.h"
#include "vm/classfile/bytecode.h"
#include "vm/classfile/class_file.h"

namespace softkey::fuzz {
namespace {

using namespace std::chrono_literals;
using namespace testing;
using namespace vm::jvm;

constexpr size_t kMaxMethods = 24;

Bytes callOf(ClassBuilder& caller, const std::string& owner, const vm::MemberInfo& method) {
    const bool isStatic = method.access.isStatic();
    Bytes code = isStatic ? Bytes{} : Bytes{kNew} + caller.type(owner);
    for (const std::string_view parameter : vm::parseMethodType(method.descriptor).parameters) {
        if (vm::isReferenceType(parameter)) {
            code = code + (parameter[0] == '[' ? Bytes{kIconst5, kNewarray, 10} : Bytes{kLdcW} + caller.string("12"));
        } else {
            code.push_back(vm::slotsOf(parameter) == 2 ? kLconst1 : kIconst5);
        }
    }
    return code + Bytes{isStatic ? kInvokestatic : kInvokevirtual} +
           caller.method(owner, std::string(method.name), std::string(method.descriptor)) + Bytes{kReturn};
}

// The classes that the seeds lean on.
const std::map<std::string, Bytes, std::less<>>& neighbours() {
    static const auto kClasses = [] {
        std::map<std::string, Bytes, std::less<>> classes;
        for (const Bytes& seed : seeds()) classes[std::string(vm::ClassFile(seed).name)] = seed;
        return classes;
    }();
    return kClasses;
}

}  // namespace

void tryInput(ByteView input) {
    const Bytes bytes(input.begin(), input.end());
    ClassBuilder caller("Caller");
    std::string name;
    size_t count = 0;
    try {
        const vm::ClassFile file(bytes);
        name = file.name;
        for (const vm::MemberInfo& method : file.methods) {
            if (count == kMaxMethods || method.descriptor.size() > 200) break;
            caller.addMethod(ClassBuilder::kStatic, "call" + std::to_string(count++), "()V",
                             callOf(caller, name, method));
        }
    } catch (const vm::JavaError&) {
        return;
    }
    BareVm guest;
    guest.classes = neighbours();
    guest.classes[name] = bytes;
    guest.classes[caller.name] = caller.build();
    for (size_t index = 0; index < count; ++index) guest.vm.spawn(caller.name, "call" + std::to_string(index));
    runAndRerun(guest, 12ms);
}

std::vector<Bytes> seeds() {
    std::vector<Bytes> classes = entriesOf("tests/vm/programs.jar", ".class");
    for (Bytes& kernel : entriesOf("tests/benchmarks/kernels.jar", ".class")) classes.push_back(std::move(kernel));
    return classes;
}

}  // namespace softkey::fuzz
