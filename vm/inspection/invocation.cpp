#include "vm/inspection/invocation.h"

#include "vm/interpreter/interpreter.h"
#include "vm/runtime/machine.h"

namespace softkey::vm {
namespace {

constexpr Time kLongestInvocation = std::chrono::seconds(2);

// A method that only calls another, and then stands at one probe if that returned and at a second if it threw.
class Trampoline {
public:
    static constexpr uint32_t kReturned = 1;
    static constexpr uint32_t kThrew = 2;

    Trampoline(Method& callee, uint32_t registerCount) {
        Instruction call{Op::CallDirect};
        call.method = &callee;
        Instruction probe{Op::Probe};
        probe.x = 1;
        method.code = std::make_unique<Code>();
        method.code->instructions = {call, probe, probe};
        method.code->sites = {{.handlerCount = 1}, {}, {}};
        method.code->handlers = {{0, kThrew}};
        method.owner = callee.owner;
        method.info = &info_;
        method.entry = method.code->instructions.data();
        method.registerCount = registerCount;
        // A stack trace leaves out a method that it cannot find.
        method.id = UINT32_MAX;
    }
    Trampoline(const Trampoline&) = delete;
    Trampoline& operator=(const Trampoline&) = delete;

    Method method;

private:
    const MemberInfo info_{.name = "<debugger>", .descriptor = "()V"};
};

std::vector<Slot> slotsHolding(std::span<const Value> values) {
    std::vector<Slot> slots;
    for (const Value& value : values) {
        slots.push_back(static_cast<Slot>(value.bits));
        if (slotsOf({&value.type, 1}) == 2) slots.push_back(value.bits >> 32);
    }
    return slots;
}

}  // namespace

std::optional<Debuggee::Outcome> runAboveTopFrame(Machine& machine, Method& method, std::span<const Value> arguments) {
    const std::vector<Slot> slots = slotsHolding(arguments);
    // The result takes the place of the arguments.
    Trampoline trampoline(method, std::max<size_t>(slots.size(), 2));
    Thread& thread = machine.thread();
    Clock& clock = machine.scheduler().clock;
    try {
        const CallFrame& frame = machine.pushFrame(thread, trampoline.method, thread.stack.top->method->registerCount);
        std::ranges::copy(slots, frame.registers);
        if (method.access().isStatic() || method.info->name == "<init>") machine.ensureInitialised(*method.owner);
    } catch (const JavaError&) {
        return std::nullopt;
    }
    clock.allowUntil(clock.now() + kLongestInvocation);
    while (clock.budget > 0 && !machine.state.halted) {
        const Interruption why = runThread(machine);
        if (thread.state != Thread::State::Ready) break;
        if (why != Interruption::Probe) continue;
        CallFrame& top = *thread.stack.top;
        if (top.method != &trampoline.method) {
            ++top.at;
            continue;
        }
        --thread.stack.top;
        if (top.at != top.method->entry + Trampoline::kReturned) return Debuggee::Outcome{{}, Ref{top.registers[0]}};
        const char type = Value::typeOf(parseMethodType(method.info->descriptor).result);
        return Debuggee::Outcome{Variable(type, top.registers, method.resultWidth * sizeof(Slot)).read()};
    }
    return std::nullopt;
}

}  // namespace softkey::vm
