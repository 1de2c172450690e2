#pragma once

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <tuple>

#include "vm/runtime/busy_spell.h"
#include "vm/runtime/call_stack.h"
#include "vm/runtime/clock.h"

namespace softkey::vm {

struct Thread {
    enum class State { Ended, Ready, Sleeping, Waiting, Blocked, Parked, Held };

    ThreadId id = 0;
    State state = State::Ended;
    Ref object = kNull;
    CallStack stack;
    // Where the host started it, if the host did.
    Method* entry = nullptr;
    bool isSystem = false;

    // Threads run in the order in which they became ready; the ticket breaks ties.
    Time readyAt = kNever;
    uint64_t ticket = 0;
    bool goesFirst = false;
    BusySpell busySpell;

    // What it is Waiting on or Blocked on, and how many times it will hold that lock.
    Ref monitor = kNull;
    uint16_t lockCount = 0;
    std::string signal;
    bool interrupted = false;
    bool wokenByInterrupt = false;
};

// Green threads and their monitors. All of it is guest state. A released lock passes straight to the thread that has
// been blocked longest, so that a game loop cannot starve the event thread by taking it again at once.
class Scheduler {
public:
    static constexpr size_t kMaxThreads = 1024;

    explicit Scheduler(Time bytecodeCost) : clock(bytecodeCost) {}

    // A ready thread with an empty stack. Throws OutOfMemoryError past the limit.
    Thread& add();
    void end(Thread& thread);
    Thread* find(Ref object);
    Thread& current() { return threads[currentId_ - 1]; }
    const Thread* byId(ThreadId id) const { return id > 0 && id <= threads.size() ? &threads[id - 1] : nullptr; }

    // Keeps the current thread while its turn lasts, and otherwise picks another. Null if none can run yet.
    Thread* choose(const Heap& heap);
    void startTurn(Time length) { turnEnd_ = clock.now() + length; }
    bool turnIsOver() const { return clock.now() >= turnEnd_; }
    Time turnEnd() const { return turnEnd_; }
    Time nextWake() const;
    size_t stackBytes() const;

    // These act on the current thread.
    void suspend(Thread::State state, Time until);
    // False if the thread is now Blocked; it holds the lock when it next runs.
    bool lock(const Heap& heap, Ref object) { return acquire(heap, current(), object, 1); }
    void unlock(const Heap& heap, Ref object);
    void wait(const Heap& heap, Ref object, Time until);
    void notify(const Heap& heap, Ref object, bool all);
    bool holds(const Heap& heap, Ref object) const { return heap.header(object).lockOwner == currentId_; }

    void signal(std::string_view name);
    void wake(Thread& thread);
    // Whether a released lock may have a thread waiting for it.
    bool anyBlocked() const { return blockedCount_ > 0; }
    // Call it when the collector has changed the threads' references.
    void followMovedMonitors();

    // The heap must be loaded already. `serializeCode` takes a thread's stack and entry.
    void serialize(Archive& archive, const Heap& heap, const std::function<void(Thread&)>& serializeCode);

    Clock clock;
    std::deque<Thread> threads;

private:
    using MonitorKey = std::tuple<Ref, Thread::State, uint64_t>;

    static MonitorKey monitorKeyOf(const Thread& thread) { return {thread.monitor, thread.state, thread.ticket}; }
    bool acquire(const Heap& heap, Thread& thread, Ref object, uint16_t count);
    void release(const Heap& heap, Ref object);
    void setState(Thread& thread, Thread::State state, Time readyAt);
    void enqueue(const Thread& thread);
    Thread* firstReady();
    void requireLock(const Heap& heap, Ref object) const;
    Thread* longestIn(Thread::State state, Ref monitor);

    // The threads that are ready or will be, by when and then by ticket: first the others, then those that go first.
    std::map<std::pair<Time, uint64_t>, ThreadId> queues_[2];
    // The Waiting and Blocked threads. Freeing a lock costs no virtual time, so it must not have to look at them all.
    std::map<MonitorKey, ThreadId> onMonitors_;
    ThreadId currentId_ = 0;
    Time turnEnd_{};
    uint64_t lastTicket_ = 0;
    int blockedCount_ = 0;
};

}  // namespace softkey::vm
