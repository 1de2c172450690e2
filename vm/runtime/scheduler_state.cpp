// The scheduler in a state.

#include <set>

#include "vm/native/links.h"
#include "vm/runtime/scheduler.h"

namespace softkey::vm {
namespace {

void serializeClock(Archive& archive, Clock& clock) {
    constexpr Time kDearestBytecode = std::chrono::milliseconds(1);
    Time now = clock.now();
    Time cost = clock.bytecodeCost();
    archive("now", now, Time::zero(), Archive::kLongestTime);
    archive("bytecodeCost", cost, Time{1}, kDearestBytecode);
    if (!archive.isLoading()) return;
    clock.jumpTo(now);
    clock.setBytecodeCost(cost);
}

void serializeThread(Archive& archive, Thread& thread) {
    archive("state", thread.state, Thread::State::Ended, Thread::State::Held);
    archive("object", thread.object);
    archive("isSystem", thread.isSystem);
    archive.deadline("readyAt", thread.readyAt);
    archive("ticket", thread.ticket);
    archive("goesFirst", thread.goesFirst);
    archive("busySpell", thread.busySpell);
    archive("monitor", thread.monitor);
    archive("lockCount", thread.lockCount);
    archive("signal", thread.signal);
    archive("interrupted", thread.interrupted);
    archive("wokenByInterrupt", thread.wokenByInterrupt);
}

void checkThread(const Archive& archive, const Thread& thread, const Heap& heap) {
    using enum Thread::State;
    archive.require((thread.state == Ended) == thread.stack.empty(), "its stack does not fit its state");
    archive.require((thread.state != Ended && thread.state != Blocked) || thread.readyAt == kNever, "it cannot be due");
    if (thread.state != Waiting && thread.state != Blocked) return;
    const ThreadId owner = heap.header(thread.monitor).lockOwner;
    archive.require(thread.monitor != kNull && thread.lockCount > 0 && owner != thread.id &&
                        (thread.state == Waiting || owner != 0),
                    "it cannot be waiting for that lock");
}

}  // namespace

void Scheduler::serialize(Archive& archive, const Heap& heap, const std::function<void(Thread&)>& serializeCode) {
    serializeClock(archive, clock);
    archive("lastTicket", lastTicket_, 0, INT64_MAX);
    ThreadId id = 0;
    std::set<uint64_t> tickets;
    archive.list("threads", threads, [&](Thread& thread) {
        archive.require(threads.size() <= kMaxThreads, "there are too many");
        thread.id = ++id;
        serializeThread(archive, thread);
        serializeCode(thread);
        checkThread(archive, thread, heap);
        const bool isOwn = thread.ticket > 0 && thread.ticket <= lastTicket_ && tickets.insert(thread.ticket).second;
        archive.require(thread.state == Thread::State::Ended ? thread.ticket == 0 : isOwn, "its ticket is not its own");
        if (archive.isLoading()) enqueue(thread);
    });
    archive("current", currentId_, 0, threads.size());
    archive("turnEnd", turnEnd_);
    archive.require(turnIsOver() || (currentId_ && !current().stack.empty()), "it is the turn of no thread");
}

}  // namespace softkey::vm
