#include <fmt/core.h>

#include "vm/runtime/exceptions.h"
#include "vm/runtime/machine.h"

namespace softkey::vm {
namespace {

constexpr size_t kMaxDumpedFrames = 40;

const Thread* blockerOf(Machine& machine, const Thread& thread) {
    if (thread.state != Thread::State::Blocked) return nullptr;
    return machine.scheduler().byId(machine.heap.header(thread.monitor).lockOwner);
}

bool isDeadlocked(Machine& machine, const Thread& thread) {
    const Thread* blocker = blockerOf(machine, thread);
    for (size_t steps = machine.scheduler().threads.size(); blocker && steps > 0; --steps) {
        if (blocker == &thread) return true;
        blocker = blockerOf(machine, *blocker);
    }
    return false;
}

}  // namespace

std::string describeState(Machine& machine, const Thread& thread) {
    const auto monitor = [&] { return dotted(machine.classOf(thread.monitor)->name); };
    const Time left = std::max(thread.readyAt, machine.vm.now()) - machine.vm.now();
    const std::string timeout =
        thread.readyAt == kNever ? "" : fmt::format(" ({} ms to go)", left / std::chrono::milliseconds(1));
    switch (thread.state) {
        case Thread::State::Sleeping: return "sleeping" + timeout;
        case Thread::State::Waiting: return fmt::format("waiting to be notified on a {}{}", monitor(), timeout);
        case Thread::State::Parked: return fmt::format("waiting for {}{}", thread.signal, timeout);
        case Thread::State::Held: return "waiting for the phone" + timeout;
        case Thread::State::Blocked: {
            const Thread& blocker = *blockerOf(machine, thread);
            return fmt::format("{} on the lock of a {}, held by {}",
                               isDeadlocked(machine, thread) ? "DEADLOCKED" : "blocked", monitor(),
                               blocker.state == Thread::State::Ended ? "a thread that has ended"
                                                                     : '"' + nameOf(machine, blocker) + '"');
        }
        default: return "running";
    }
}

std::string Vm::dumpThreads() const {
    std::string text;
    for (const Thread& thread : machine_->scheduler().threads) {
        if (thread.state == Thread::State::Ended) continue;
        text += fmt::format("thread \"{}\"{}: {}\n", nameOf(*machine_, thread), thread.isSystem ? " (the phone's)" : "",
                            describeState(*machine_, thread));
        // The first frame is the VM's own.
        const std::span<const CallFrame> frames = thread.stack.frames().subspan(1);
        const std::span<const CallFrame> shown = frames.last(std::min(frames.size(), kMaxDumpedFrames));
        for (size_t index = shown.size(); index-- > 0;) {
            text += fmt::format("    at {}\n", describeFrame(*shown[index].method, shown[index].site().offset));
        }
    }
    return text;
}

}  // namespace softkey::vm
