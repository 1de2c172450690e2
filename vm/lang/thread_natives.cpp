#include <utility>

#include "base/text.h"
#include "vm/handset_timing.h"
#include "vm/lang/natives.h"
#include "vm/runtime/machine.h"

namespace softkey::vm {
namespace {

using namespace std::chrono_literals;

SOFTKEY_JAVA_ERROR(InterruptedError, "java/lang/InterruptedException");

// Enough that a game which spins on yield() is cheap to run.
constexpr Time kYieldCost = 100us;
constexpr Time kStartCost = 20us;
// Many games start their loop from a constructor and only then load what the loop uses.
constexpr Time kStartersTurn = 100ms;
constexpr Time kLongestOversleep = 1500us;

Time deadlineAfter(Vm& vm, int64_t millis) {
    if (millis < 0) throw IllegalArgumentError("the timeout is negative");
    if (millis >= (kNever - kLongestOversleep - vm.now()) / 1ms) return kNever;
    const Time due = vm.now() + millis * 1ms;
    return vm.machine().thread().isSystem ? due : due + lateness(vm, due, kLongestOversleep);
}

void throwIfInterrupted(Thread& thread) {
    if (std::exchange(thread.interrupted, false)) throw InterruptedError();
}

void yieldTurn(Vm& vm) {
    vm.charge(kYieldCost);
    vm.machine().idleTime += kYieldCost;
    vm.machine().scheduler().suspend(Thread::State::Ready, vm.now());
    vm.machine().afterNative = AfterNative::Reschedule;
}

void beginSleep(Vm& vm, int64_t millis) {
    const Time deadline = deadlineAfter(vm, millis);
    throwIfInterrupted(vm.machine().thread());
    if (millis == 0) return yieldTurn(vm);
    vm.machine().scheduler().suspend(Thread::State::Sleeping, deadline);
    vm.machine().afterNative = AfterNative::Reschedule;
}

void beginWait(Vm& vm, Ref monitor, int64_t millis) {
    Machine& machine = vm.machine();
    const Time deadline = millis == 0 ? kNever : deadlineAfter(vm, millis);
    if (machine.scheduler().holds(machine.heap, monitor)) throwIfInterrupted(machine.thread());
    machine.scheduler().wait(machine.heap, monitor, deadline);
    machine.afterNative = AfterNative::Reschedule;
}

void throwIfWokenByInterrupt(Vm& vm) {
    Thread& thread = vm.machine().thread();
    if (std::exchange(thread.wokenByInterrupt, false)) throwIfInterrupted(thread);
}

void interruptThread(Vm& vm, Ref self) {
    Thread* thread = vm.machine().scheduler().find(self);
    if (!thread) return;
    thread->interrupted = true;
    const bool isJoining = thread->state == Thread::State::Parked && thread->signal == kThreadEnded;
    thread->wokenByInterrupt |= thread->state == Thread::State::Sleeping || thread->state == Thread::State::Waiting;
    if (isJoining || (thread->wokenByInterrupt && thread->state != Thread::State::Blocked)) {
        vm.machine().scheduler().wake(*thread);
    }
}

void joinThread(Vm& vm, Ref self) {
    if (!vm.machine().scheduler().find(self)) return;
    throwIfInterrupted(vm.machine().thread());
    vm.park(kThreadEnded);
}

void launchThread(Vm& vm, Ref self) {
    Machine& machine = vm.machine();
    machine.require(self, machine.known.threadClass);
    vm.charge(kStartCost);
    Thread& thread = machine.startThread(machine.known.runAndEnd);
    machine.scheduler().startTurn(kStartersTurn);
    thread.object = self;
    thread.isSystem = machine.heap.at<Slot>(self, machine.known.threadSystem);
    thread.stack.top->registers[0] = static_cast<Slot>(self);
}

void markSystemThread(Vm& vm, Ref object) {
    Machine& machine = vm.machine();
    if (!vm.isInstance(object, "java/lang/Thread")) throw NullPointerError();
    machine.heap.at<Slot>(object, machine.known.threadSystem) = 1;
    if (Thread* thread = machine.scheduler().find(object)) thread->isSystem = true;
}

Method& entryOfThread(Vm& vm) {
    if (Method* entry = vm.machine().thread().entry) return *entry;
    throw IllegalStateError("the host did not start this thread");
}

std::u16string becomeCurrent(Vm& vm, Ref self) {
    vm.machine().require(self, vm.machine().known.threadClass);
    vm.machine().thread().object = self;
    return fromModifiedUtf8(dotted(entryOfThread(vm).owner->name));
}

void endCurrentThread(Vm& vm) {
    vm.machine().endThread();
    vm.machine().afterNative = AfterNative::Abandon;
}

}  // namespace

void bindThread(NativeTable& natives) {
    natives.in("java/lang/Thread")
        .bind<yieldTurn>("yield")
        .bind<beginSleep>("beginSleep")
        .bind<beginWait>("beginWait")
        .bind<throwIfWokenByInterrupt>("throwIfWokenByInterrupt")
        .bind<interruptThread>("interrupt")
        .bind<joinThread>("join")
        .bind<launchThread>("launch")
        .bind<becomeCurrent>("becomeCurrent")
        .bind<endCurrentThread>("end")
        .bind("callEntry", [](Vm& vm, Ref /*arguments*/) { vm.machine().callInstead(entryOfThread(vm)); })
        .bind("currentThread", [](Vm& vm) { return vm.machine().thread().object; })
        .bind("activeCount", [](Vm& vm) { return std::max(vm.guestThreadCount(), 1); })
        .bind("isAlive", [](Vm& vm, Ref self) { return vm.machine().scheduler().find(self) != nullptr; });
    natives.in("java/lang/Object")
        .bind("notify", [](Vm& vm, Ref self) { vm.machine().scheduler().notify(vm.machine().heap, self, false); })
        .bind("notifyAll", [](Vm& vm, Ref self) { vm.machine().scheduler().notify(vm.machine().heap, self, true); });
    natives.in("softkey/vm/Machine").bind<markSystemThread>("markSystemThread");
}

}  // namespace softkey::vm
