#include "vm/interpreter/interpreter.h"

#include <algorithm>
#include <utility>

#include "vm/interpreter/arithmetic.h"
#include "vm/interpreter/cpu.h"
#include "vm/interpreter/resolver.h"
#include "vm/interpreter/slow_paths.h"
#include "vm/runtime/collector.h"
#include "vm/runtime/exceptions.h"

// One handler for each instruction of vm/translator/opcodes.h, under a label of the same name. Labels in lower case
// are paths that several handlers share.
//
// A slow path must leave the budget as the fast one would and must not end the thread's turn, since whether it is
// taken is not guest state.

namespace softkey::vm {
namespace {

constexpr int kNativeCallCost = 5;

}  // namespace

// Only going from one handler to the next needs macros. Each handler ends in a jump of its own, which the processor
// predicts better than it would a shared one.
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)
#define ADDRESS_OF(Label)   &&Label,
#define DISPATCH()          goto* kHandlers[static_cast<int>(cpu.ip->op)]
#define NEXT()              goto* kHandlers[static_cast<int>((++cpu.ip)->op)]
#define DISPATCH_OR_LEAVE() if (cpu.budget >= 0) [[likely]] DISPATCH(); else goto spent
#define JUMP()              { cpu.jump(); DISPATCH_OR_LEAVE(); }
#define CHECK(...)          if (!(__VA_ARGS__)) [[unlikely]] goto fault
// NOLINTEND(bugprone-macro-parentheses)

Interruption interpret(Machine& machine) {
    static const void* const kHandlers[] = {SOFTKEY_OPCODES(ADDRESS_OF)};
    Heap& heap = machine.heap;
    Scheduler& scheduler = machine.state.scheduler;
    const ThreadId self = scheduler.current().id;
    Cpu cpu(machine);
    Method* callee = nullptr;
    Slot monitor = 0;
    DISPATCH();

    // ---- Moves and constants ----

Move:
    cpu.set<Slot>(cpu.b<Slot>());
    NEXT();
Move2:
    cpu.fp[cpu.ip->a] = cpu.fp[cpu.ip->b];
    cpu.fp[cpu.ip->c] = cpu.fp[cpu.ip->pairs[0]];
    NEXT();
Move3:
    cpu.fp[cpu.ip->a] = cpu.fp[cpu.ip->b];
    cpu.fp[cpu.ip->c] = cpu.fp[cpu.ip->pairs[0]];
    cpu.fp[cpu.ip->pairs[1]] = cpu.fp[cpu.ip->pairs[2]];
    NEXT();
Constant32:
    cpu.set<int32_t>(cpu.ip->x);
    NEXT();
Constant64:
    cpu.set<uint64_t>(cpu.ip->bits);
    NEXT();
Literal:
    if (*cpu.ip->global == 0) [[unlikely]] goto Resolve;
    cpu.set<Slot>(*cpu.ip->global);
    NEXT();

    // ---- Arithmetic ----

    // Java's integers wrap around, as unsigned ones do in C++.
AddInt:       cpu.set<uint32_t>(cpu.b<uint32_t>() + cpu.c<uint32_t>()); NEXT();
SubtractInt:  cpu.set<uint32_t>(cpu.b<uint32_t>() - cpu.c<uint32_t>()); NEXT();
MultiplyInt:  cpu.set<uint32_t>(cpu.b<uint32_t>() * cpu.c<uint32_t>()); NEXT();
AndInt:       cpu.set<uint32_t>(cpu.b<uint32_t>() & cpu.c<uint32_t>()); NEXT();
OrInt:        cpu.set<uint32_t>(cpu.b<uint32_t>() | cpu.c<uint32_t>()); NEXT();
XorInt:       cpu.set<uint32_t>(cpu.b<uint32_t>() ^ cpu.c<uint32_t>()); NEXT();
NegateInt:    cpu.set<uint32_t>(-cpu.b<uint32_t>()); NEXT();
AddLong:      cpu.set<uint64_t>(cpu.b<uint64_t>() + cpu.c<uint64_t>()); NEXT();
SubtractLong: cpu.set<uint64_t>(cpu.b<uint64_t>() - cpu.c<uint64_t>()); NEXT();
MultiplyLong: cpu.set<uint64_t>(cpu.b<uint64_t>() * cpu.c<uint64_t>()); NEXT();
AndLong:      cpu.set<uint64_t>(cpu.b<uint64_t>() & cpu.c<uint64_t>()); NEXT();
OrLong:       cpu.set<uint64_t>(cpu.b<uint64_t>() | cpu.c<uint64_t>()); NEXT();
XorLong:      cpu.set<uint64_t>(cpu.b<uint64_t>() ^ cpu.c<uint64_t>()); NEXT();
NegateLong:   cpu.set<uint64_t>(-cpu.b<uint64_t>()); NEXT();

DivideInt:     CHECK(cpu.c<int32_t>() != 0); cpu.set<int32_t>(quotient(cpu.b<int32_t>(), cpu.c<int32_t>())); NEXT();
RemainderInt:  CHECK(cpu.c<int32_t>() != 0); cpu.set<int32_t>(remainderOf(cpu.b<int32_t>(), cpu.c<int32_t>())); NEXT();
DivideLong:    CHECK(cpu.c<int64_t>() != 0); cpu.set<int64_t>(quotient(cpu.b<int64_t>(), cpu.c<int64_t>())); NEXT();
RemainderLong: CHECK(cpu.c<int64_t>() != 0); cpu.set<int64_t>(remainderOf(cpu.b<int64_t>(), cpu.c<int64_t>())); NEXT();

    // An immediate divisor is always positive.
AddImmediate:       cpu.set<uint32_t>(cpu.b<uint32_t>() + cpu.ip->x); NEXT();
MultiplyImmediate:  cpu.set<uint32_t>(cpu.b<uint32_t>() * cpu.ip->x); NEXT();
DivideImmediate:    cpu.set<int32_t>(cpu.b<int32_t>() / cpu.ip->x); NEXT();
RemainderImmediate: cpu.set<int32_t>(cpu.b<int32_t>() % cpu.ip->x); NEXT();
AndImmediate:       cpu.set<uint32_t>(cpu.b<uint32_t>() & cpu.ip->x); NEXT();
OrImmediate:        cpu.set<uint32_t>(cpu.b<uint32_t>() | cpu.ip->x); NEXT();
XorImmediate:       cpu.set<uint32_t>(cpu.b<uint32_t>() ^ cpu.ip->x); NEXT();

ShiftLeftInt:               cpu.set<uint32_t>(cpu.b<uint32_t>() << (cpu.c<Slot>() & 31)); NEXT();
ShiftLeftLong:              cpu.set<uint64_t>(cpu.b<uint64_t>() << (cpu.c<Slot>() & 63)); NEXT();
ShiftRightInt:              cpu.set<int32_t>(cpu.b<int32_t>() >> (cpu.c<Slot>() & 31)); NEXT();
ShiftRightLong:             cpu.set<int64_t>(cpu.b<int64_t>() >> (cpu.c<Slot>() & 63)); NEXT();
ShiftUnsignedInt:           cpu.set<uint32_t>(cpu.b<uint32_t>() >> (cpu.c<Slot>() & 31)); NEXT();
ShiftUnsignedLong:          cpu.set<uint64_t>(cpu.b<uint64_t>() >> (cpu.c<Slot>() & 63)); NEXT();
ShiftLeftImmediateInt:      cpu.set<uint32_t>(cpu.b<uint32_t>() << (cpu.ip->x & 31)); NEXT();
ShiftLeftImmediateLong:     cpu.set<uint64_t>(cpu.b<uint64_t>() << (cpu.ip->x & 63)); NEXT();
ShiftRightImmediateInt:     cpu.set<int32_t>(cpu.b<int32_t>() >> (cpu.ip->x & 31)); NEXT();
ShiftRightImmediateLong:    cpu.set<int64_t>(cpu.b<int64_t>() >> (cpu.ip->x & 63)); NEXT();
ShiftUnsignedImmediateInt:  cpu.set<uint32_t>(cpu.b<uint32_t>() >> (cpu.ip->x & 31)); NEXT();
ShiftUnsignedImmediateLong: cpu.set<uint64_t>(cpu.b<uint64_t>() >> (cpu.ip->x & 63)); NEXT();

AddFloat:        cpu.set<float>(cpu.b<float>() + cpu.c<float>()); NEXT();
SubtractFloat:   cpu.set<float>(cpu.b<float>() - cpu.c<float>()); NEXT();
MultiplyFloat:   cpu.set<float>(cpu.b<float>() * cpu.c<float>()); NEXT();
DivideFloat:     cpu.set<float>(cpu.b<float>() / cpu.c<float>()); NEXT();
RemainderFloat:  cpu.set<float>(std::fmod(cpu.b<float>(), cpu.c<float>())); NEXT();
NegateFloat:     cpu.set<float>(-cpu.b<float>()); NEXT();
AddDouble:       cpu.set<double>(cpu.b<double>() + cpu.c<double>()); NEXT();
SubtractDouble:  cpu.set<double>(cpu.b<double>() - cpu.c<double>()); NEXT();
MultiplyDouble:  cpu.set<double>(cpu.b<double>() * cpu.c<double>()); NEXT();
DivideDouble:    cpu.set<double>(cpu.b<double>() / cpu.c<double>()); NEXT();
RemainderDouble: cpu.set<double>(std::fmod(cpu.b<double>(), cpu.c<double>())); NEXT();
NegateDouble:    cpu.set<double>(-cpu.b<double>()); NEXT();

IntToLong:     cpu.set<int64_t>(cpu.b<int32_t>()); NEXT();
IntToFloat:    cpu.set<float>(cpu.b<int32_t>()); NEXT();
IntToDouble:   cpu.set<double>(cpu.b<int32_t>()); NEXT();
LongToInt:     cpu.set<int32_t>(cpu.b<int64_t>()); NEXT();
LongToFloat:   cpu.set<float>(cpu.b<int64_t>()); NEXT();
LongToDouble:  cpu.set<double>(cpu.b<int64_t>()); NEXT();
FloatToInt:    cpu.set<int32_t>(saturated<int32_t>(cpu.b<float>())); NEXT();
FloatToLong:   cpu.set<int64_t>(saturated<int64_t>(cpu.b<float>())); NEXT();
FloatToDouble: cpu.set<double>(cpu.b<float>()); NEXT();
DoubleToInt:   cpu.set<int32_t>(saturated<int32_t>(cpu.b<double>())); NEXT();
DoubleToLong:  cpu.set<int64_t>(saturated<int64_t>(cpu.b<double>())); NEXT();
DoubleToFloat: cpu.set<float>(cpu.b<double>()); NEXT();
IntToByte:     cpu.set<int32_t>(static_cast<int8_t>(cpu.b<Slot>())); NEXT();
IntToChar:     cpu.set<int32_t>(static_cast<uint16_t>(cpu.b<Slot>())); NEXT();
IntToShort:    cpu.set<int32_t>(static_cast<int16_t>(cpu.b<Slot>())); NEXT();

CompareLong:   cpu.set<int32_t>(compared(cpu.b<int64_t>(), cpu.c<int64_t>(), 0)); NEXT();
CompareFloat:  cpu.set<int32_t>(compared(cpu.b<float>(), cpu.c<float>(), cpu.ip->x)); NEXT();
CompareDouble: cpu.set<int32_t>(compared(cpu.b<double>(), cpu.c<double>(), cpu.ip->x)); NEXT();

    // ---- Jumps ----

Jump:
    JUMP();
TableSwitch:
    cpu.ip += 1 + size_t{std::min<Slot>(cpu.a<Slot>() - cpu.ip->x, cpu.ip->y)};
    JUMP();
LookupSwitch: {
    const int32_t key = cpu.a<int32_t>();
    const auto isBelowKey = [key](const Instruction& each) { return each.immediate() < key; };
    const Instruction* otherwise = cpu.ip + 1 + cpu.ip->y;
    cpu.ip = std::partition_point(cpu.ip + 1, otherwise, isBelowKey);
    if (cpu.ip->immediate() != key) cpu.ip = otherwise;
    JUMP();
}

IfEqualInt:     if (cpu.a<int32_t>() == cpu.b<int32_t>()) JUMP(); NEXT();
IfNotEqualInt:  if (cpu.a<int32_t>() != cpu.b<int32_t>()) JUMP(); NEXT();
IfLessInt:      if (cpu.a<int32_t>() < cpu.b<int32_t>()) JUMP(); NEXT();
IfAtMostInt:    if (cpu.a<int32_t>() <= cpu.b<int32_t>()) JUMP(); NEXT();
IfNotLessInt:   if (cpu.a<int32_t>() >= cpu.b<int32_t>()) JUMP(); NEXT();
IfNotAtMostInt: if (cpu.a<int32_t>() > cpu.b<int32_t>()) JUMP(); NEXT();

IfEqualLong:     if (cpu.a<int64_t>() == cpu.b<int64_t>()) JUMP(); NEXT();
IfNotEqualLong:  if (cpu.a<int64_t>() != cpu.b<int64_t>()) JUMP(); NEXT();
IfLessLong:      if (cpu.a<int64_t>() < cpu.b<int64_t>()) JUMP(); NEXT();
IfAtMostLong:    if (cpu.a<int64_t>() <= cpu.b<int64_t>()) JUMP(); NEXT();
IfNotLessLong:   if (cpu.a<int64_t>() >= cpu.b<int64_t>()) JUMP(); NEXT();
IfNotAtMostLong: if (cpu.a<int64_t>() > cpu.b<int64_t>()) JUMP(); NEXT();

IfEqualImmediate:     if (cpu.a<int32_t>() == cpu.ip->immediate()) JUMP(); NEXT();
IfNotEqualImmediate:  if (cpu.a<int32_t>() != cpu.ip->immediate()) JUMP(); NEXT();
IfLessImmediate:      if (cpu.a<int32_t>() < cpu.ip->immediate()) JUMP(); NEXT();
IfAtMostImmediate:    if (cpu.a<int32_t>() <= cpu.ip->immediate()) JUMP(); NEXT();
IfNotLessImmediate:   if (cpu.a<int32_t>() >= cpu.ip->immediate()) JUMP(); NEXT();
IfNotAtMostImmediate: if (cpu.a<int32_t>() > cpu.ip->immediate()) JUMP(); NEXT();

    // With NaN, "not less" is not the same as "greater or equal".
IfEqualFloat:     if (cpu.a<float>() == cpu.b<float>()) JUMP(); NEXT();
IfNotEqualFloat:  if (cpu.a<float>() != cpu.b<float>()) JUMP(); NEXT();
IfLessFloat:      if (cpu.a<float>() < cpu.b<float>()) JUMP(); NEXT();
IfAtMostFloat:    if (cpu.a<float>() <= cpu.b<float>()) JUMP(); NEXT();
IfNotLessFloat:   if (!(cpu.a<float>() < cpu.b<float>())) JUMP(); NEXT();
IfNotAtMostFloat: if (!(cpu.a<float>() <= cpu.b<float>())) JUMP(); NEXT();

IfEqualDouble:     if (cpu.a<double>() == cpu.b<double>()) JUMP(); NEXT();
IfNotEqualDouble:  if (cpu.a<double>() != cpu.b<double>()) JUMP(); NEXT();
IfLessDouble:      if (cpu.a<double>() < cpu.b<double>()) JUMP(); NEXT();
IfAtMostDouble:    if (cpu.a<double>() <= cpu.b<double>()) JUMP(); NEXT();
IfNotLessDouble:   if (!(cpu.a<double>() < cpu.b<double>())) JUMP(); NEXT();
IfNotAtMostDouble: if (!(cpu.a<double>() <= cpu.b<double>())) JUMP(); NEXT();

    // ---- Arrays, fields and types ----

LoadInt:        CHECK(cpu.loadElement<ElementKind::Int, uint32_t>()); NEXT();
LoadLong:       CHECK(cpu.loadElement<ElementKind::Long, uint64_t>()); NEXT();
LoadFloat:      CHECK(cpu.loadElement<ElementKind::Float, uint32_t>()); NEXT();
LoadDouble:     CHECK(cpu.loadElement<ElementKind::Double, uint64_t>()); NEXT();
LoadByte:       CHECK(cpu.loadElement<ElementKind::Byte, int8_t>()); NEXT();
LoadChar:       CHECK(cpu.loadElement<ElementKind::Char, uint16_t>()); NEXT();
LoadShort:      CHECK(cpu.loadElement<ElementKind::Short, int16_t>()); NEXT();
LoadReference:  CHECK(cpu.loadElement<ElementKind::Reference, Slot>()); NEXT();
StoreInt:       CHECK(cpu.storeElement<ElementKind::Int, uint32_t>()); NEXT();
StoreLong:      CHECK(cpu.storeElement<ElementKind::Long, uint64_t>()); NEXT();
StoreFloat:     CHECK(cpu.storeElement<ElementKind::Float, uint32_t>()); NEXT();
StoreDouble:    CHECK(cpu.storeElement<ElementKind::Double, uint64_t>()); NEXT();
StoreByte:      CHECK(cpu.storeElement<ElementKind::Byte, int8_t>()); NEXT();
StoreChar:      CHECK(cpu.storeElement<ElementKind::Char, uint16_t>()); NEXT();
StoreShort:     CHECK(cpu.storeElement<ElementKind::Short, int16_t>()); NEXT();
StoreReference: CHECK(cpu.storeReference()); NEXT();
ArrayLength:    CHECK(cpu.isArray()); cpu.set<Slot>(cpu.length(cpu.b<Slot>())); NEXT();

GetField32:    CHECK(cpu.hasField()); cpu.getField<uint32_t>(); NEXT();
GetField64:    CHECK(cpu.hasField()); cpu.getField<uint64_t>(); NEXT();
PutField32:    CHECK(cpu.hasField()); cpu.putField<uint32_t>(); NEXT();
PutField64:    CHECK(cpu.hasField()); cpu.putField<uint64_t>(); NEXT();
GetOwnField32: cpu.getField<uint32_t>(); NEXT();
GetOwnField64: cpu.getField<uint64_t>(); NEXT();
PutOwnField32: cpu.putField<uint32_t>(); NEXT();
PutOwnField64: cpu.putField<uint64_t>(); NEXT();
GetStatic32:   cpu.getStatic<uint32_t>(); NEXT();
GetStatic64:   cpu.getStatic<uint64_t>(); NEXT();
PutStatic32:   cpu.putStatic<uint32_t>(); NEXT();
PutStatic64:   cpu.putStatic<uint64_t>(); NEXT();

CheckCast:  CHECK(cpu.isInstance() || cpu.classIdOfB() == 0); cpu.set<Slot>(cpu.b<Slot>()); NEXT();
InstanceOf: cpu.set<Slot>(cpu.isInstance()); NEXT();

    // ---- Allocation ----

New: {
    const uint64_t bytes = Heap::aligned(cpu.ip->type->instanceBytes);
    if (!heap.hasRoom(bytes)) [[unlikely]] goto allocate;
    cpu.set<Ref>(heap.allocate(cpu.ip->type->id, bytes));
    NEXT();
}
NewArray: {
    const Slot length = cpu.b<Slot>();
    const uint64_t bytes = Heap::arrayBytes(length, cpu.ip->type->elementBytes);
    if (!heap.hasRoom(bytes)) [[unlikely]] goto allocate;
    const Ref array = heap.allocate(cpu.ip->type->id, bytes);
    heap.length(array) = length;
    cpu.budget -= static_cast<int64_t>(bytes / kBytesClearedPerBytecode);
    cpu.set<Ref>(array);
    NEXT();
}
NewMultiArray:
allocate: {
    cpu.save();
    const Ref object = allocateSlowly(machine);
    cpu.load();
    cpu.set<Ref>(object);
    ++cpu.ip;
    if (cpu.budget <= -kLongestOverdraft) [[unlikely]] goto overdrawn;
    DISPATCH();
}

    // ---- Calls and returns ----

CallDirect:
    callee = cpu.ip->method;
call:
    cpu.beginCall();
    if (callee->native) [[unlikely]] goto callNative;
    if (!cpu.hasRoomFor(*callee)) [[unlikely]] goto callSlowly;
    if (cpu.runAccessor(*callee)) NEXT();
    cpu.pushFrame(*callee);
    DISPATCH_OR_LEAVE();
CallDispatched: {
    const ClassId id = cpu.classIdOfB();
    const DispatchCache::Entry& entry = machine.dispatchCache.entryFor(cpu.ip->y, id);
    if (entry.selector != cpu.ip->x || entry.classId != id) [[unlikely]] {
        CHECK(id != 0);
        cpu.save();
        fillDispatchCache(machine, *machine.classes.byId(id));
        goto CallDispatched;
    }
    // This repeats `call`, so that the commonest kind of call has a jump of its own.
    callee = entry.target;
    cpu.beginCall();
    if (callee->native) [[unlikely]] goto callNative;
    if (!cpu.hasRoomFor(*callee)) [[unlikely]] goto callSlowly;
    if (cpu.runAccessor(*callee)) NEXT();
    cpu.pushFrame(*callee);
    DISPATCH_OR_LEAVE();
}
callSlowly:
    cpu.stack.top = cpu.frame;
    cpu.clock.budget = cpu.budget;
    machine.pushFrame(scheduler.current(), *callee, cpu.ip->b);
    cpu.frame = cpu.stack.top;
    cpu.fp = cpu.frame->registers;
    cpu.ip = cpu.frame->at;
    DISPATCH_OR_LEAVE();
callNative: {
    Slot result[2];
    cpu.stack.top = cpu.frame;
    cpu.clock.budget = cpu.budget - kNativeCallCost;
    machine.runningNative = callee;
    callee->native(machine.vm, cpu.fp + cpu.ip->b, result);
    machine.runningNative = nullptr;

    const AfterNative after = std::exchange(machine.afterNative, AfterNative::Continue);
    if (after == AfterNative::Abandon) [[unlikely]] return Interruption::Other;
    cpu.budget = cpu.clock.budget + cpu.ip->c;
    if (after == AfterNative::Retry) [[unlikely]] goto leave;
    if (after == AfterNative::Call) [[unlikely]] {
        callee = machine.callee;
        goto call;
    }

    if (callee->resultWidth > 0) cpu.fp[cpu.ip->a] = result[0];
    if (callee->resultWidth > 1) cpu.fp[cpu.ip->a + 1] = result[1];
    ++cpu.ip;
    if (machine.collectionIsDue()) [[unlikely]] {
        cpu.save();
        collect(machine);
        cpu.load();
    }
    if (after != AfterNative::Continue) [[unlikely]] goto leave;
    if (cpu.budget <= -kLongestOverdraft) [[unlikely]] goto overdrawn;
    DISPATCH();
}

Return:   cpu.popFrame(); NEXT();
Return32: cpu.returnValue<uint32_t>(); NEXT();
Return64: cpu.returnValue<uint64_t>(); NEXT();

    // ---- Locks ----

LockMethod:
    monitor = cpu.frame->method->access().isStatic() ? *cpu.frame->method->owner->mirror : cpu.fp[0];
    if (monitor == 0) [[unlikely]] {
        cpu.save();
        monitor = static_cast<Slot>(machine.mirrorOf(*cpu.frame->method->owner));
    }
    cpu.frame->monitor = Ref{monitor};
    goto lock;
Lock:
    monitor = cpu.b<Slot>();
    CHECK(monitor != 0);
lock:
    if (cpu.header(monitor).lockOwner == 0) [[likely]] {
        cpu.header(monitor).lockOwner = self;
        cpu.header(monitor).lockCount = 1;
        NEXT();
    }
    cpu.save();
    if (scheduler.lock(heap, Ref{monitor})) NEXT();
    // The thread is blocked, and will hold the lock when it next runs.
    ++cpu.ip;
    goto leave;

UnlockMethod:
    monitor = static_cast<Slot>(std::exchange(cpu.frame->monitor, kNull));
    goto unlock;
Unlock:
    monitor = cpu.b<Slot>();
unlock:
    if (cpu.header(monitor).lockOwner == self && !scheduler.anyBlocked()) [[likely]] {
        if (--cpu.header(monitor).lockCount == 0) cpu.header(monitor).lockOwner = 0;
        NEXT();
    }
    cpu.save();
    scheduler.unlock(heap, Ref{monitor});
    NEXT();

    // ---- Resolving, throwing and leaving ----

Resolve: {
    cpu.save();
    const std::optional<Op> op = resolveInstruction(machine);
    cpu.load();
    goto* kHandlers[static_cast<int>(op.value_or(cpu.ip->op))];
}
Throw:
    CHECK(cpu.b<Slot>() != 0 && machine.classOf(cpu.b<Ref>())->extends(machine.known.throwableClass));
    cpu.save();
    raise(machine, cpu.b<Ref>());
    return Interruption::Other;
Fail:
fault:
    cpu.save();
    raiseFault(machine);
    return Interruption::Other;
Probe:
    if (cpu.ip->x == 0) NEXT();
    cpu.save();
    return Interruption::Probe;
spent:
    cpu.save();
    return Interruption::Spent;
overdrawn:
    cpu.save();
    return Interruption::Overdrawn;
leave:
    cpu.save();
    return Interruption::Other;
}

#undef ADDRESS_OF
#undef DISPATCH
#undef NEXT
#undef DISPATCH_OR_LEAVE
#undef JUMP
#undef CHECK
// clang-format on

}  // namespace softkey::vm
