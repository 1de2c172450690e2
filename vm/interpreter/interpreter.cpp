#include "vm/interpreter/interpreter.h"

#include <cstring>
#include <utility>

#include "vm/interpreter/arithmetic.h"
#include "vm/interpreter/resolver.h"
#include "vm/interpreter/slow_paths.h"
#include "vm/runtime/collector.h"
#include "vm/runtime/exceptions.h"
#include "vm/runtime/machine.h"

// Bytecodes are not counted one by one. While a frame runs, `budget` is ahead of the clock by the position that the
// frame has reached; each jump, call and return settles the difference. A slow path must leave the budget as the
// fast one would and must not end the thread's turn, since whether it is taken is not guest state.

namespace softkey::vm {
namespace {

constexpr int kNativeCallCost = 5;
// A turn ends at a jump or a call of Java. Code with neither is stopped once it is this far over, in bytecodes.
constexpr int64_t kLongestOverdraft = 1'000'000;

template <class T>
T read(const void* from) {
    T value;
    std::memcpy(&value, from, sizeof value);
    return value;
}

template <class T>
void write(void* to, T value) {
    std::memcpy(to, &value, sizeof value);
}

constexpr bool isArrayOf(ElementKind kind, ClassId id) {
    if (kind == ElementKind::Reference) return id & Class::kReferenceArrayBit;
    if (kind == ElementKind::Byte && id == static_cast<ClassId>(ElementKind::Boolean)) return true;
    return id == static_cast<ClassId>(kind);
}

// Caches the class that last passed a check in the instruction's `c`.
bool remember(const Instruction* instruction, ClassId id, bool passed) {
    if (passed) const_cast<Instruction*>(instruction)->c = id;
    return passed;
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses)
#define HANDLER(Name) &&Name,
#define DISPATCH() goto* kHandlers[static_cast<int>(ip->op)]
#define NEXT() goto* kHandlers[static_cast<int>((++ip)->op)]
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define CHECK(condition) \
    if (!LIKELY(condition)) goto fault

#define A(T) read<T>(fp + ip->a)
#define B(T) read<T>(fp + ip->b)
#define C(T) read<T>(fp + ip->c)
#define RESULT(T, value)             \
    {                                \
        write<T>(fp + ip->a, value); \
        NEXT();                      \
    }
#define HEADER(object) (*reinterpret_cast<Header*>(arena + (object)))
#define LENGTH(array) read<Slot>(arena + (array) + Heap::kLengthOffset)

#define SAVE() (frame->at = ip, stack.top = frame, clock.budget = budget - frame->site().position)
#define LOAD() \
    (frame = stack.top, ip = frame->at, fp = frame->registers, budget = clock.budget + frame->site().position)

#define JUMP()                                                                                \
    {                                                                                         \
        budget -= ip->y;                                                                      \
        ip = reinterpret_cast<const Instruction*>(reinterpret_cast<const char*>(ip) + ip->x); \
        if (LIKELY(budget >= 0)) DISPATCH();                                                  \
        goto leave;                                                                           \
    }
#define JUMP_IF(condition)            \
    {                                 \
        if (condition) JUMP() NEXT(); \
    }

#define CALL(target)                                                                                         \
    {                                                                                                        \
        callee = target;                                                                                     \
        frame->at = ip;                                                                                      \
        budget -= ip->c;                                                                                     \
        if (callee->native) goto callNative;                                                                 \
        if (!LIKELY(frame != stack.lastFrame && ip->b + callee->registerCount <= stack.registersEnd - fp)) { \
            goto callSlowly;                                                                                 \
        }                                                                                                    \
        fp += ip->b;                                                                                         \
        ip = callee->entry;                                                                                  \
        ++frame;                                                                                             \
        frame->method = callee;                                                                              \
        frame->registers = fp;                                                                               \
        frame->monitor = kNull;                                                                              \
        if (LIKELY(budget >= 0)) DISPATCH();                                                                 \
        goto leave;                                                                                          \
    }
#define POP_FRAME() (budget -= ip->y, --frame, ip = frame->at, fp = frame->registers, budget += ip->c)

#define WRAPPING(Name, op) \
    Name##Int : RESULT(uint32_t, B(uint32_t) op C(uint32_t)) Name##Long : RESULT(uint64_t, B(uint64_t) op C(uint64_t))
#define REAL(Name, op) \
    Name##Float : RESULT(float, B(float) op C(float)) Name##Double : RESULT(double, B(double) op C(double))
#define IMMEDIATE(Name, T, op) Name##Immediate : RESULT(T, B(T) op static_cast<T>(ip->x))
#define DIVISION(Name, function)                      \
    Name##Int : CHECK(C(int32_t));                    \
    RESULT(int32_t, function(B(int32_t), C(int32_t))) \
    Name##Long : CHECK(C(int64_t));                   \
    RESULT(int64_t, function(B(int64_t), C(int64_t)))
#define SHIFT(Name, Narrow, Wide, op)                                                                          \
    Name##Int : RESULT(Narrow, B(Narrow) op(C(Slot) & 31)) Name##Long : RESULT(Wide, B(Wide) op(C(Slot) & 63)) \
                                                                            Name##ImmediateInt                 \
        : RESULT(Narrow, B(Narrow) op(ip->x & 31)) Name##ImmediateLong : RESULT(Wide, B(Wide) op(ip->x & 63))
#define CONVERT(Name, From, To) \
    Name:                       \
    RESULT(To, static_cast<To>(B(From)))
#define COMPARISON(Name, negation, op)                                                                      \
    Name##Int : JUMP_IF(negation(A(int32_t) op B(int32_t))) Name##Long                                      \
        : JUMP_IF(negation(A(int64_t) op B(int64_t))) Name##Float : JUMP_IF(negation(A(float) op B(float))) \
                                                                        Name##Double                        \
        : JUMP_IF(negation(A(double) op B(double))) Name##Immediate : JUMP_IF(negation(A(int32_t) op ip->immediate()))

#define FIND_ELEMENT(Kind, T)                                                            \
    const size_t array = B(Slot);                                                        \
    const size_t index = C(Slot);                                                        \
    CHECK(isArrayOf(ElementKind::Kind, HEADER(array).classId) && index < LENGTH(array)); \
    uint8_t* element = arena + array + Heap::kElementsOffset + index * sizeof(T)
#define ELEMENTS(Kind, T, Register)                  \
    Load##Kind : {                                   \
        FIND_ELEMENT(Kind, T);                       \
        RESULT(Register, read<T>(element))           \
    }                                                \
    Store##Kind : {                                  \
        FIND_ELEMENT(Kind, T);                       \
        write(element, static_cast<T>(A(Register))); \
        NEXT();                                      \
    }

#define CHECK_RECEIVER()                        \
    const ClassId id = HEADER(B(Slot)).classId; \
    CHECK(LIKELY(id == ip->c) || (id && remember(ip, id, classes.byId(id)->extends(*classes.byId(ip->y)))))
#define MEMORY(bits, T)                                                                         \
    GetField##bits : {                                                                          \
        CHECK_RECEIVER();                                                                       \
        RESULT(T, read<T>(arena + B(Slot) + ip->x))                                             \
    }                                                                                           \
    PutField##bits : {                                                                          \
        CHECK_RECEIVER();                                                                       \
        write(arena + B(Slot) + ip->x, A(T));                                                   \
        NEXT();                                                                                 \
    }                                                                                           \
    GetOwnField##bits : RESULT(T, read<T>(arena + B(Slot) + ip->x)) PutOwnField##bits           \
        : write(arena + B(Slot) + ip->x, A(T));                                                 \
    NEXT();                                                                                     \
    GetStatic##bits : RESULT(T, read<T>(ip->global)) PutStatic##bits : write(ip->global, A(T)); \
    NEXT();                                                                                     \
    Return##bits : {                                                                            \
        const T value = A(T);                                                                   \
        POP_FRAME();                                                                            \
        RESULT(T, value)                                                                        \
    }
#define PASSES_TYPE_CHECK(id) (id == ip->c || (id && remember(ip, id, classes.byId(id)->isAssignableTo(*ip->type))))
// NOLINTEND(bugprone-macro-parentheses)

void interpret(Machine& machine) {
    static const void* const kHandlers[] = {SOFTKEY_OPCODES(HANDLER)};
    Heap& heap = machine.heap;
    const ClassLoader& classes = machine.classes;
    Scheduler& scheduler = machine.state.scheduler;
    Clock& clock = scheduler.clock;
    CallStack& stack = scheduler.current().stack;
    const ThreadId self = scheduler.current().id;
    uint8_t* const arena = heap.base();

    CallFrame* frame;
    const Instruction* ip;
    Slot* fp;
    int64_t budget;
    Method* callee = nullptr;
    Slot monitor = 0;
    LOAD();
    DISPATCH();

    // clang-format off
Move: RESULT(Slot, B(Slot))
Move2: fp[ip->a] = fp[ip->b]; fp[ip->c] = fp[ip->pairs[0]]; NEXT();
Move3: fp[ip->a] = fp[ip->b]; fp[ip->c] = fp[ip->pairs[0]]; fp[ip->pairs[1]] = fp[ip->pairs[2]]; NEXT();
Constant32: RESULT(int32_t, ip->x)
Constant64: RESULT(uint64_t, ip->bits)
Literal: if (LIKELY(*ip->global)) RESULT(Slot, *ip->global)
    goto Resolve;

    WRAPPING(Add, +) WRAPPING(Subtract, -) WRAPPING(Multiply, *) WRAPPING(And, &) WRAPPING(Or, |) WRAPPING(Xor, ^)
    REAL(Add, +) REAL(Subtract, -) REAL(Multiply, *) REAL(Divide, /)
    DIVISION(Divide, quotient) DIVISION(Remainder, remainderOf)
RemainderFloat: RESULT(float, std::fmod(B(float), C(float)))
RemainderDouble: RESULT(double, std::fmod(B(double), C(double)))
NegateInt: RESULT(uint32_t, -B(uint32_t))
NegateLong: RESULT(uint64_t, -B(uint64_t))
NegateFloat: RESULT(float, -B(float))
NegateDouble: RESULT(double, -B(double))
    IMMEDIATE(Add, uint32_t, +) IMMEDIATE(Multiply, uint32_t, *)
    IMMEDIATE(Divide, int32_t, /) IMMEDIATE(Remainder, int32_t, %)
    IMMEDIATE(And, uint32_t, &) IMMEDIATE(Or, uint32_t, |) IMMEDIATE(Xor, uint32_t, ^)
    SHIFT(ShiftLeft, uint32_t, uint64_t, <<) SHIFT(ShiftRight, int32_t, int64_t, >>)
    SHIFT(ShiftUnsigned, uint32_t, uint64_t, >>)

    CONVERT(IntToLong, int32_t, int64_t) CONVERT(IntToFloat, int32_t, float) CONVERT(IntToDouble, int32_t, double)
    CONVERT(LongToInt, int64_t, int32_t) CONVERT(LongToFloat, int64_t, float) CONVERT(LongToDouble, int64_t, double)
    CONVERT(FloatToDouble, float, double) CONVERT(DoubleToFloat, double, float)
FloatToInt: RESULT(int32_t, saturated<int32_t>(B(float)))
FloatToLong: RESULT(int64_t, saturated<int64_t>(B(float)))
DoubleToInt: RESULT(int32_t, saturated<int32_t>(B(double)))
DoubleToLong: RESULT(int64_t, saturated<int64_t>(B(double)))
IntToByte: RESULT(int32_t, static_cast<int8_t>(B(Slot)))
IntToChar: RESULT(int32_t, static_cast<uint16_t>(B(Slot)))
IntToShort: RESULT(int32_t, static_cast<int16_t>(B(Slot)))
CompareLong: RESULT(int32_t, compared(B(int64_t), C(int64_t), 0))
CompareFloat: RESULT(int32_t, compared(B(float), C(float), ip->x))
CompareDouble: RESULT(int32_t, compared(B(double), C(double), ip->x))

Jump: JUMP()
    COMPARISON(IfEqual, , ==) COMPARISON(IfLess, , <) COMPARISON(IfAtMost, , <=)
    COMPARISON(IfNotEqual, !, ==) COMPARISON(IfNotLess, !, <) COMPARISON(IfNotAtMost, !, <=)
TableSwitch:
    ip += 1 + size_t{std::min<Slot>(A(Slot) - ip->x, ip->y)};
    JUMP()
LookupSwitch: {
    const int32_t key = A(int32_t);
    const Instruction* otherwise = ip + 1 + ip->y;
    ip = std::partition_point(ip + 1, otherwise, [key](const Instruction& each) { return each.immediate() < key; });
    if (ip->immediate() != key) ip = otherwise;
    JUMP()
}

    ELEMENTS(Int, uint32_t, uint32_t) ELEMENTS(Long, uint64_t, uint64_t)
    ELEMENTS(Float, uint32_t, uint32_t) ELEMENTS(Double, uint64_t, uint64_t)
    ELEMENTS(Byte, int8_t, int32_t) ELEMENTS(Char, uint16_t, int32_t) ELEMENTS(Short, int16_t, int32_t)
LoadReference: { FIND_ELEMENT(Reference, Slot); RESULT(Slot, read<Slot>(element)) }
StoreReference: {
    FIND_ELEMENT(Reference, Slot);
    const Class* value = classes.byId(HEADER(A(Slot)).classId);
    CHECK(!value || value->isAssignableTo(*classes.byId(HEADER(array).classId)->elementClass));
    write(element, A(Slot));
    NEXT();
}
ArrayLength: {
    const ClassId id = HEADER(B(Slot)).classId;
    // The ids of reference arrays are negative, and those of other arrays the lowest.
    CHECK(id && static_cast<int16_t>(id) < static_cast<int16_t>(ElementKind::Reference));
    RESULT(Slot, LENGTH(B(Slot)))
}
    MEMORY(32, uint32_t) MEMORY(64, uint64_t)

CallDirect: CALL(ip->method)
CallDispatched: {
    const ClassId id = HEADER(B(Slot)).classId;
    const DispatchCache::Entry& entry = machine.dispatchCache.entryFor(ip->y, id);
    if (LIKELY(entry.selector == ip->x && entry.classId == id)) CALL(entry.target)
    CHECK(id);
    SAVE();
    fillDispatchCache(machine, *classes.byId(id));
    goto CallDispatched;
}
Return: POP_FRAME(); NEXT();

New: {
    const uint64_t bytes = Heap::aligned(ip->type->instanceBytes);
    if (!LIKELY(heap.hasRoom(bytes))) goto NewMultiArray;
    RESULT(Ref, heap.allocate(ip->type->id, bytes))
}
NewArray: {
    const Slot length = B(Slot);
    const uint64_t bytes = Heap::arrayBytes(length, ip->type->elementBytes);
    if (!LIKELY(heap.hasRoom(bytes))) goto NewMultiArray;
    const Ref array = heap.allocate(ip->type->id, bytes);
    heap.length(array) = length;
    budget -= static_cast<int64_t>(bytes / kBytesClearedPerBytecode);
    RESULT(Ref, array)
}
NewMultiArray: {
    SAVE();
    const Ref object = allocateSlowly(machine);
    LOAD();
    if (LIKELY(budget > -kLongestOverdraft)) RESULT(Ref, object)
    fp[(ip++)->a] = static_cast<Slot>(object);
    goto leave;
}
CheckCast: {
    const ClassId id = HEADER(B(Slot)).classId;
    CHECK(PASSES_TYPE_CHECK(id) || !id);
    RESULT(Slot, B(Slot))
}
InstanceOf: {
    const ClassId id = HEADER(B(Slot)).classId;
    RESULT(Slot, PASSES_TYPE_CHECK(id))
}
Throw:
    CHECK(B(Slot) && machine.classOf(B(Ref))->extends(machine.known.throwableClass));
    SAVE();
    raise(machine, B(Ref));
    return;

LockMethod:
    monitor = frame->method->access().isStatic() ? *frame->method->owner->mirror : fp[0];
    if (!LIKELY(monitor)) {
        SAVE();
        monitor = static_cast<Slot>(machine.mirrorOf(*frame->method->owner));
    }
    frame->monitor = Ref{monitor};
    goto lock;
Lock:
    monitor = B(Slot);
    CHECK(monitor);
lock:
    if (LIKELY(!HEADER(monitor).lockOwner)) {
        HEADER(monitor).lockOwner = self;
        HEADER(monitor).lockCount = 1;
        NEXT();
    }
    SAVE();
    if (scheduler.lock(heap, Ref{monitor})) NEXT();
    ++ip;
    goto leave;
UnlockMethod:
    monitor = static_cast<Slot>(std::exchange(frame->monitor, kNull));
    goto unlock;
Unlock:
    monitor = B(Slot);
unlock:
    if (LIKELY(HEADER(monitor).lockOwner == self && !scheduler.anyBlocked())) {
        if (--HEADER(monitor).lockCount == 0) HEADER(monitor).lockOwner = 0;
        NEXT();
    }
    SAVE();
    scheduler.unlock(heap, Ref{monitor});
    NEXT();

Resolve: {
    SAVE();
    const std::optional<Op> op = resolveInstruction(machine);
    LOAD();
    goto* kHandlers[static_cast<int>(op.value_or(ip->op))];
}

callSlowly:
    stack.top = frame;
    clock.budget = budget;
    machine.pushFrame(scheduler.current(), *callee, ip->b);
    frame = stack.top;
    fp = frame->registers;
    ip = frame->at;
    if (budget >= 0) DISPATCH();
    goto leave;

callNative: {
    Slot result[2];
    stack.top = frame;
    clock.budget = budget - kNativeCallCost;
    machine.runningNative = callee;
    callee->native(machine.vm, fp + ip->b, result);
    machine.runningNative = nullptr;
    const AfterNative after = std::exchange(machine.afterNative, AfterNative::Continue);
    if (!LIKELY(after != AfterNative::Abandon)) return;
    budget = clock.budget + ip->c;
    if (!LIKELY(after != AfterNative::Retry)) goto leave;
    if (!LIKELY(after != AfterNative::Call)) CALL(machine.callee)
    if (callee->resultWidth > 0) fp[ip->a] = result[0];
    if (callee->resultWidth > 1) fp[ip->a + 1] = result[1];
    ++ip;
    if (!LIKELY(!machine.collectionIsDue())) {
        SAVE();
        collect(machine);
        LOAD();
    }
    if (LIKELY(after == AfterNative::Continue && budget > -kLongestOverdraft)) DISPATCH();
    goto leave;
}

Fail:
fault:
    SAVE();
    raiseFault(machine);
    return;
leave:
    SAVE();
    // clang-format on
}

}  // namespace softkey::vm
