#include <utility>

#include "vm/handset_timing.h"
#include "vm/interpreter/interpreter.h"
#include "vm/runtime/exceptions.h"
#include "vm/runtime/machine.h"
#include "vm/runtime/sampler.h"

namespace softkey::vm {
namespace {

// Long turns hide the races that games got away with on handsets.
constexpr Time kTurnPerPriority = std::chrono::milliseconds(2);
constexpr Time kSwitchCost = std::chrono::microseconds(2);
constexpr int kNormalPriority = 5;
constexpr int kMaxPriority = 10;

uint32_t elementsIn(const Machine& machine, Ref object) {
    if (machine.classOf(object) == &machine.known.stringClass) {
        object = machine.heap.at<Ref>(object, machine.known.stringValue);
    }
    const Class* type = machine.classOf(object);
    return type && type->isArray() ? machine.heap.length(object) : 0;
}

// A native may go through a whole argument and then fail, before it has charged for that.
void chargeForFailedNative(Machine& machine, const Method& native) {
    constexpr uint32_t kMostFreeElements = 1 << 18;
    const CallFrame& caller = *machine.thread().stack.top;
    const Slot* argument = caller.registers + caller.at->b;
    std::vector<std::string_view> types = parseMethodType(native.info->descriptor).parameters;
    if (!native.access().isStatic()) types.insert(types.begin(), "L");
    for (const std::string_view type : types) {
        const uint32_t elements = isReferenceType(type) ? elementsIn(machine, Ref{*argument}) : 0;
        if (elements > kMostFreeElements) machine.vm.charge(Time{elements});
        argument += slotsOf(type);
    }
}

void raiseCaught(Machine& machine, const JavaError& error) {
    if (const Method* native = std::exchange(machine.runningNative, nullptr)) chargeForFailedNative(machine, *native);
    raise(machine, error);
}

// Does what one runThread would, with stops on the way that neither the clock nor the scheduler can tell.
void runWatched(Machine& machine) {
    Clock& clock = machine.scheduler().clock;
    const auto interpretersBudget = [&] { return clock.budget + machine.thread().stack.top->site().position; };
    for (;;) {
        const Time start = clock.now();
        int64_t withheld = 0;
        if (machine.sampler) {
            withheld =
                std::max<int64_t>(0, interpretersBudget() - machine.sampler->untilSample() / clock.bytecodeCost());
        }
        clock.withhold(withheld);
        const Interruption why = runThread(machine);
        clock.withhold(-withheld);
        if (machine.sampler) machine.sampler->ran(clock.now() - start, why != Interruption::Other);

        if (why == Interruption::Other) return;
        if (why == Interruption::Spent && interpretersBudget() < 0) return;
        if (why == Interruption::Overdrawn && interpretersBudget() <= -kLongestOverdraft) return;
        if (why != Interruption::Probe) continue;
        machine.probeHandler->atProbe();
        ++machine.thread().stack.top->at;
    }
}

}  // namespace

Interruption runThread(Machine& machine) {
    try {
        return interpret(machine);
    } catch (const JavaError& error) {
        raiseCaught(machine, error);
    } catch (const std::bad_alloc&) {
        raiseCaught(machine, OutOfMemoryError("the PC has no more memory"));
    } catch (const std::exception& error) {
        machine.vm.log(LogLevel::Error, "vm", error.what());
        raiseCaught(machine, JavaError("java/lang/InternalError", error.what()));
    }
    return Interruption::Other;
}

void Vm::runUntil(Time end) {
    Machine& machine = *machine_;
    machine.running = true;
    Scheduler& threads = machine.scheduler();
    while (threads.clock.now() < end) {
        Thread* next = halted() ? nullptr : threads.choose(machine.heap);
        if (!next) {
            const Time wake = halted() ? end : std::min(end, threads.nextWake());
            machine.idleTime += wake - threads.clock.now();
            threads.clock.jumpTo(wake);
            continue;
        }
        if (threads.turnIsOver()) {
            const int priority = next->object == kNull
                                     ? kNormalPriority
                                     : machine.heap.at<int32_t>(next->object, machine.known.threadPriority);
            if (hasHandsetTiming(*this)) {
                threads.clock.setBytecodeCost(next->busySpell.bytecodeCost(
                    machine.options.bytecodeCost, threads.clock.now(), machine.heap.allocated()));
            }
            threads.clock.charge(kSwitchCost);
            threads.startTurn(kTurnPerPriority * std::clamp(priority, 1, kMaxPriority));
        }
        threads.clock.allowUntil(std::min(end, threads.turnEnd()));
        if (machine.probeHandler || machine.sampler) [[unlikely]] {
            runWatched(machine);
        } else {
            runThread(machine);
        }
    }
    machine.running = false;
}

}  // namespace softkey::vm
