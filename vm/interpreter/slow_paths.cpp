#include "vm/interpreter/slow_paths.h"

#include <fmt/core.h>

#include "vm/classfile/bytecode.h"
#include "vm/runtime/collector.h"
#include "vm/runtime/exceptions.h"
#include "vm/runtime/machine.h"
#include "vm/translator/fusion.h"

namespace softkey::vm {
namespace {

bool holdsElements(const Class& array, int typeIndex) {
    using enum ElementKind;
    constexpr ElementKind kKinds[] = {Int, Long, Float, Double, Reference, Byte, Char, Short};
    return (array.elementKind == Boolean ? Byte : array.elementKind) == kKinds[typeIndex];
}

JavaError arrayFault(Machine& machine, const Instruction& instruction, const Slot* registers) {
    const Ref array{registers[instruction.b]};
    const Class& type = *machine.classOf(array);
    const int typeIndex = (static_cast<int>(unfused(instruction.op)) - static_cast<int>(Op::LoadInt)) % 8;
    if (!holdsElements(type, typeIndex)) return VerifyError(dotted(type.name) + " is not the right kind of array");
    const Slot index = registers[instruction.c];
    if (index >= machine.heap.length(array)) return ArrayIndexError(std::to_string(static_cast<int32_t>(index)));
    return ArrayStoreError(dotted(machine.classOf(Ref{registers[instruction.a]})->name));
}

JavaError faultOf(Machine& machine, const CallFrame& frame) {
    const Instruction& instruction = *frame.at;
    const Op op = unfused(instruction.op);
    if (op == Op::Fail) return frame.method->code->failures[instruction.x];
    if (op >= Op::DivideInt && op <= Op::RemainderLong) return ArithmeticError("/ by zero");
    const Class* actual = machine.classOf(Ref{frame.registers[instruction.b]});
    if (!actual) return NullPointerError();
    if (op >= Op::LoadInt && op <= Op::StoreShort) return arrayFault(machine, instruction, frame.registers);
    if (op == Op::CheckCast) {
        return ClassCastError(fmt::format("{} is not a {}", dotted(actual->name), dotted(instruction.type->name)));
    }
    return VerifyError(
        fmt::format("{}: an instruction cannot use a {}", frame.method->fullName(), dotted(actual->name)));
}

bool rememberIfPassed(const Instruction& instruction, ClassId id, bool passed) {
    if (passed) const_cast<Instruction&>(instruction).c = id;
    return passed;
}

}  // namespace

void raiseFault(Machine& machine) {
    raise(machine, faultOf(machine, *machine.thread().stack.top));
}

Ref allocateSlowly(Machine& machine) {
    const CallFrame& frame = *machine.thread().stack.top;
    const Instruction& instruction = *frame.at;
    const Class& type = *instruction.type;
    const bool isNegative = type.isArray() && static_cast<int32_t>(frame.registers[instruction.b]) < 0;
    if (!isNegative && (instruction.op != Op::NewMultiArray || !machine.heap.hasRoom(1))) collect(machine);
    if (!type.isArray()) return machine.newObject(type);
    const auto chargeForClearing = [&machine, before = machine.heap.top()] {
        machine.scheduler().clock.budget -=
            static_cast<int64_t>((machine.heap.top() - before) / kBytesClearedPerBytecode);
    };
    const size_t dimensions = instruction.op == Op::NewMultiArray ? instruction.c : 1;
    try {
        const Ref array = machine.newMultiArray(type, {frame.registers + instruction.b, dimensions});
        chargeForClearing();
        return array;
    } catch (const JavaError&) {
        chargeForClearing();
        throw;
    }
}

void fillDispatchCache(Machine& machine, Class& receiver) {
    const Instruction& call = *machine.thread().stack.top->at;
    Method* target = machine.classes.methodById(DispatchCache::methodIdOf(call.x));
    if (!DispatchCache::isExact(call.x)) {
        target = &Linker::select(*target, receiver);
    } else if (!receiver.isAssignableTo(*target->owner)) {
        throwWrongClass(&receiver, *target->owner);
    }
    machine.dispatchCache.entryFor(call.y, receiver.id) = {call.x, receiver.id, target};
}

bool checkFieldSlowly(const ClassLoader& classes, const Instruction& access, ClassId id) {
    return id != 0 && rememberIfPassed(access, id, classes.byId(id)->extends(*classes.byId(access.y)));
}

bool checkTypeSlowly(const ClassLoader& classes, const Instruction& check, ClassId id) {
    return id != 0 && rememberIfPassed(check, id, classes.byId(id)->isAssignableTo(*check.type));
}

}  // namespace softkey::vm
