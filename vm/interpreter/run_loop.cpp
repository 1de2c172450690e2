#include "vm/interpreter/interpreter.h"
#include "vm/runtime/exceptions.h"
#include "vm/runtime/machine.h"

namespace softkey::vm {
namespace {

// Long turns hide the races that games got away with on handsets.
constexpr Time kTurnPerPriority = std::chrono::milliseconds(2);
constexpr Time kSwitchCost = std::chrono::microseconds(2);
constexpr int kNormalPriority = 5;
constexpr int kMaxPriority = 10;

}  // namespace

void Vm::runUntil(Time end) {
    Machine& machine = *machine_;
    machine.running = true;
    Scheduler& threads = machine.scheduler();
    while (threads.clock.now() < end) {
        Thread* next = halted() ? nullptr : threads.choose(machine.heap);
        if (!next) {
            threads.clock.jumpTo(halted() ? end : std::min(end, threads.nextWake()));
            continue;
        }
        if (threads.turnIsOver()) {
            const int priority = next->object == kNull
                                     ? kNormalPriority
                                     : machine.heap.at<int32_t>(next->object, machine.known.threadPriority);
            threads.clock.charge(kSwitchCost);
            threads.startTurn(kTurnPerPriority * std::clamp(priority, 1, kMaxPriority));
        }
        threads.clock.allowUntil(std::min(end, threads.turnEnd()));
        try {
            interpret(machine);
        } catch (const JavaError& error) {
            raise(machine, error);
        } catch (const std::bad_alloc&) {
            raise(machine, OutOfMemoryError("the PC has no more memory"));
        } catch (const std::exception& error) {
            log(LogLevel::Error, "vm", error.what());
            raise(machine, JavaError("java/lang/InternalError", error.what()));
        }
    }
    machine.running = false;
}

}  // namespace softkey::vm
