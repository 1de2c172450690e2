#include "vm/interpreter/interpreter.h"

#include <algorithm>
#include <utility>

#include "vm/interpreter/cpu.h"
#include "vm/interpreter/resolver.h"
#include "vm/interpreter/slow_paths.h"
#include "vm/interpreter/steps.h"
#include "vm/runtime/collector.h"
#include "vm/runtime/exceptions.h"
#include "vm/translator/sequences.h"

// One handler for each instruction of vm/translator/opcodes.h, under a label of the same name. Those of plain and
// fused instructions are put together from steps.h. Labels in lower case are paths that several handlers share.
//
// A slow path must leave the budget as the fast one would and must not end the thread's turn, since whether it is
// taken is not guest state.

namespace softkey::vm {
namespace {

constexpr int kNativeCallCost = 5;

}  // namespace

// Each handler ends in a jump of its own, which the processor predicts better than it would a shared one. Under the
// sanitizers they share one after all, which compiles far sooner.
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)
#ifdef SOFTKEY_SANITIZE
#define DISPATCH()          goto dispatch
#define JUMP()              goto jump
#else
#define DISPATCH()          goto* kHandlers[static_cast<int>(cpu.ip->op)]
#define JUMP()              { cpu.jump(); DISPATCH_OR_LEAVE(); }
#endif
#define NEXT()              goto* kHandlers[static_cast<int>((++cpu.ip)->op)]
#define DISPATCH_OR_LEAVE() if (cpu.budget >= 0) [[likely]] DISPATCH(); else goto spent
#define CHECK(...)          if (!(__VA_ARGS__)) [[unlikely]] goto fault

// Runs the instruction at `ip`, which is a Name, and moves on. The compiler keeps only the lines that apply to it.
#define RUN(Linked, Name)                                            \
    if constexpr (!isPlain(Op::Name)) {                              \
        goto Name;                                                   \
    } else if constexpr (Op::Name == Op::Jump) {                     \
        cpu.beginStep(Link::Then);                                   \
        cpu.jump();                                                  \
        if (cpu.budget < 0) [[unlikely]] goto spent;                 \
    } else {                                                         \
        flow = advance<Link::Linked, Op::Name>(cpu);                 \
        CHECK(flow != Flow::Fault);                                  \
        if (flow == Flow::Jump) JUMP();                              \
    }
#define THEN(Linked, Name)                                           \
    if (isBackAtResolver<Op::Name>(cpu)) [[unlikely]] goto Resolve;  \
    RUN(Linked, Name)

#define SINGLE(A)                      A:                   RUN(Then, A) DISPATCH();
#define PAIR(A, k, B)                  A##k##B:             RUN(Then, A) THEN(k, B) DISPATCH();
#define TRIPLE(A, k, B, l, C)          A##k##B##l##C:       RUN(Then, A) THEN(k, B) THEN(l, C) DISPATCH();
#define QUADRUPLE(A, k, B, l, C, m, D) A##k##B##l##C##m##D: RUN(Then, A) THEN(k, B) THEN(l, C) THEN(m, D) DISPATCH();

#define SINGLE_LABEL(A)                      &&A,
#define PAIR_LABEL(A, k, B)                  &&A##k##B,
#define TRIPLE_LABEL(A, k, B, l, C)          &&A##k##B##l##C,
#define QUADRUPLE_LABEL(A, k, B, l, C, m, D) &&A##k##B##l##C##m##D,
// NOLINTEND(bugprone-macro-parentheses)

Interruption interpret(Machine& machine) {
    static const void* const kHandlers[] = {SOFTKEY_OPCODES(SINGLE_LABEL) SOFTKEY_PAIRS(PAIR_LABEL)
                                            SOFTKEY_TRIPLES(TRIPLE_LABEL) SOFTKEY_QUADRUPLES(QUADRUPLE_LABEL)};
    Heap& heap = machine.heap;
    Scheduler& scheduler = machine.state.scheduler;
    const ThreadId self = scheduler.current().id;
    Cpu cpu(machine);
    Method* callee = nullptr;
    Slot monitor = 0;
    Flow flow = Flow::Next;
[[maybe_unused]] dispatch:
    goto* kHandlers[static_cast<int>(cpu.ip->op)];
[[maybe_unused]] jump:
    cpu.jump();
    DISPATCH_OR_LEAVE();

    SOFTKEY_PLAIN_OPCODES(SINGLE)
    SOFTKEY_PAIRS(PAIR)
    SOFTKEY_TRIPLES(TRIPLE)
    SOFTKEY_QUADRUPLES(QUADRUPLE)

Literal:
    if (*cpu.ip->global == 0) [[unlikely]] goto Resolve;
    cpu.set<Slot>(*cpu.ip->global);
    NEXT();

    // ---- Switches ----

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
    monitor = cpu.ip->x != 0 ? *cpu.frame->method->owner->mirror : cpu.fp[0];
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

#undef DISPATCH
#undef NEXT
#undef DISPATCH_OR_LEAVE
#undef JUMP
#undef CHECK
#undef RUN
#undef THEN
#undef SINGLE
#undef PAIR
#undef TRIPLE
#undef QUADRUPLE
#undef SINGLE_LABEL
#undef PAIR_LABEL
#undef TRIPLE_LABEL
#undef QUADRUPLE_LABEL
// clang-format on

}  // namespace softkey::vm
