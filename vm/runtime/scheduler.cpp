#include "vm/runtime/scheduler.h"

#include <utility>

namespace softkey::vm {

using State = Thread::State;

Thread& Scheduler::add() {
    auto free = std::ranges::find(threads, State::Ended, &Thread::state);
    if (free == threads.end()) {
        if (threads.size() == kMaxThreads) throw OutOfMemoryError("a phone can run at most 1024 threads");
        threads.emplace_back();
        free = threads.end() - 1;
    }
    free->id = free - threads.begin() + 1;
    setState(*free, State::Ready, clock.now());
    return *free;
}

void Scheduler::end(Thread& thread) {
    setState(thread, State::Ended, kNever);
    thread = {.id = thread.id};
}

Thread* Scheduler::find(Ref object) {
    for (Thread& thread : threads) {
        if (thread.object == object && thread.state != State::Ended) return &thread;
    }
    return nullptr;
}

void Scheduler::setState(Thread& thread, State state, Time readyAt) {
    blockedCount_ -= thread.state == State::Blocked;
    queues_[thread.goesFirst].erase({thread.readyAt, thread.ticket});
    onMonitors_.erase(monitorKeyOf(thread));
    thread.goesFirst = thread.isSystem && (state != State::Ready || thread.state != State::Ready);
    if (state != State::Ready && state != State::Blocked) thread.busySpell.end();
    thread.state = state;
    thread.readyAt = readyAt;
    thread.ticket = ++lastTicket_;
    enqueue(thread);
    if (thread.id == currentId_) turnEnd_ = {};
}

void Scheduler::enqueue(const Thread& thread) {
    blockedCount_ += thread.state == State::Blocked;
    if (thread.readyAt != kNever)
        queues_[thread.goesFirst].emplace(std::pair(thread.readyAt, thread.ticket), thread.id);
    if (thread.state == State::Waiting || thread.state == State::Blocked)
        onMonitors_.emplace(monitorKeyOf(thread), thread.id);
}

Thread* Scheduler::choose(const Heap& heap) {
    if (!turnIsOver()) return &current();
    if (currentId_ && current().state == State::Ready && turnEnd_ != Time{}) suspend(State::Ready, clock.now());
    while (Thread* best = firstReady()) {
        if (best->state == State::Waiting && !acquire(heap, *best, best->monitor, best->lockCount)) continue;
        onMonitors_.erase(monitorKeyOf(*best));
        best->state = State::Ready;
        best->monitor = kNull;
        currentId_ = best->id;
        return best;
    }
    return nullptr;
}

Thread* Scheduler::firstReady() {
    for (const bool goesFirst : {true, false}) {
        const auto& queue = queues_[goesFirst];
        if (!queue.empty() && queue.begin()->first.first <= clock.now()) return &threads[queue.begin()->second - 1];
    }
    return nullptr;
}

Time Scheduler::nextWake() const {
    Time next = kNever;
    for (const auto& queue : queues_) {
        if (!queue.empty()) next = std::min(next, queue.begin()->first.first);
    }
    return std::max(next, clock.now());
}

size_t Scheduler::stackBytes() const {
    size_t bytes = 0;
    for (const Thread& thread : threads) bytes += thread.stack.bytes();
    return bytes;
}

void Scheduler::suspend(State state, Time until) {
    setState(current(), state, std::max(until, clock.now()));
}

void Scheduler::wake(Thread& thread) {
    if (thread.readyAt > clock.now()) setState(thread, thread.state, clock.now());
}

void Scheduler::signal(std::string_view name) {
    for (Thread& thread : threads) {
        if (thread.state == State::Parked && thread.signal == name) wake(thread);
    }
}

bool Scheduler::acquire(const Heap& heap, Thread& thread, Ref object, uint16_t count) {
    Header& header = heap.header(object);
    if (header.lockOwner != 0 && header.lockOwner != thread.id) {
        thread.monitor = object;
        thread.lockCount = count;
        setState(thread, State::Blocked, kNever);
        return false;
    }
    if (header.lockCount > UINT16_MAX - count) throw JavaError("java/lang/StackOverflowError", "too many nested locks");
    header.lockOwner = thread.id;
    header.lockCount += count;
    return true;
}

void Scheduler::release(const Heap& heap, Ref object) {
    Header& header = heap.header(object);
    Thread* heir = anyBlocked() ? longestIn(State::Blocked, object) : nullptr;
    header.lockOwner = heir ? heir->id : 0;
    header.lockCount = heir ? heir->lockCount : 0;
    if (heir) setState(*heir, State::Ready, clock.now());
}

void Scheduler::requireLock(const Heap& heap, Ref object) const {
    if (object == kNull) throw NullPointerError();
    if (!holds(heap, object)) {
        throw JavaError("java/lang/IllegalMonitorStateException", "the thread does not hold the lock");
    }
}

void Scheduler::unlock(const Heap& heap, Ref object) {
    requireLock(heap, object);
    if (--heap.header(object).lockCount == 0) release(heap, object);
}

void Scheduler::wait(const Heap& heap, Ref object, Time until) {
    requireLock(heap, object);
    current().monitor = object;
    current().lockCount = heap.header(object).lockCount;
    suspend(State::Waiting, until);
    release(heap, object);
}

void Scheduler::notify(const Heap& heap, Ref object, bool all) {
    requireLock(heap, object);
    while (Thread* waiter = longestIn(State::Waiting, object)) {
        // An interrupted waiter is leaving anyway, and must not use up the notification.
        const bool counts = !waiter->wokenByInterrupt;
        setState(*waiter, State::Blocked, kNever);
        if (!all && counts) break;
    }
}

Thread* Scheduler::longestIn(State state, Ref monitor) {
    const auto first = onMonitors_.lower_bound({monitor, state, 0});
    if (first == onMonitors_.end()) return nullptr;
    Thread& thread = threads[first->second - 1];
    return thread.state == state && thread.monitor == monitor ? &thread : nullptr;
}

void Scheduler::followMovedMonitors() {
    for (const auto& [oldKey, id] : std::exchange(onMonitors_, {}))
        onMonitors_.emplace(monitorKeyOf(threads[id - 1]), id);
}

}  // namespace softkey::vm
