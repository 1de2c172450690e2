#pragma once

#include <functional>

#include "host/debugger/object_ids.h"

namespace softkey::host::jdwp {

enum class EventKind : uint8_t {
    Step = 1,
    Breakpoint = 2,
    Exception = 4,
    ThreadStart = 6,
    ThreadDeath = 7,
    ClassPrepare = 8,
    ClassUnload = 9,
    FieldAccess = 20,
    FieldModification = 21,
    MethodEntry = 40,
    MethodExit = 41,
    MethodExitWithValue = 42,
    VmStart = 90,
    VmDeath = 99,
};

enum class SuspendPolicy : uint8_t { None, EventThread, All };

// What a request's modifiers look at. A part that the event lacks is null or 0.
struct Occurrence {
    uint64_t thread = 0;
    // That of the location, or the one that was prepared.
    const vm::Class* type = nullptr;
    // `this`, or the object whose field it is.
    vm::Ref instance = vm::kNull;
    const vm::Class* thrown = nullptr;
    bool isCaught = false;
};

// Follows one thread until it has taken a step. It ends only in the game's own code.
class Step {
public:
    enum class Depth { Into, Over, Out };

    Step(uint64_t threadId, const vm::Thread& thread, bool isByLine, Depth depth);

    uint64_t threadId() const { return threadId_; }
    void beginAt(const vm::Thread& thread);
    // Call it at each probe, of any thread.
    bool endsAt(const vm::Thread& thread);

private:
    uint64_t threadId_;
    vm::ThreadId threadNumber_;
    bool isByLine_;
    Depth depth_;
    size_t frameCount_ = 0;
    const vm::Method* method_ = nullptr;
    int line_ = 0;
    bool hasLeftFrame_ = false;
};

// Something that a debugger has asked to hear of.
class EventRequest {
public:
    // Reads the body of the command that sets one. Throws a Refusal.
    EventRequest(PacketReader& in, ObjectIds& ids);

    bool passesFilters(const Occurrence& occurrence) const;
    // Call it for an occurrence that has passed. It says whether this is the one to report.
    bool count();
    bool hasExpired() const { return left_ == 0; }

    EventKind kind;
    SuspendPolicy policy;
    Location location{};
    const vm::Field* field = nullptr;
    std::optional<Step> step;

private:
    void readModifier(PacketReader& in, ObjectIds& ids);

    std::vector<std::function<bool(const Occurrence&)>> filters_;
    std::optional<int32_t> left_;
};

}  // namespace softkey::host::jdwp
