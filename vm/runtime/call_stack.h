#pragma once

#include <span>
#include <vector>

#include "vm/runtime/class.h"

namespace softkey::vm {

struct CallFrame {
    // The instruction that runs next in the top frame, and the call in progress in the others.
    const Instruction* at;
    Method* method;
    // They begin at the arguments, inside the caller's.
    Slot* registers;
    // What a synchronized method has locked.
    Ref monitor;

    const Site& site() const { return method->code->siteOf(at); }
};

// A thread's frames and registers. The interpreter pushes and pops through the public pointers while there is room.
class CallStack {
public:
    static constexpr size_t kMaxFrames = 16384;
    static constexpr size_t kMaxRegisters = 1 << 19;

    CallStack() = default;
    CallStack(const CallStack& other) { *this = other; }
    CallStack& operator=(const CallStack& other);

    // From the first call to the last.
    std::span<CallFrame> frames() const { return top ? std::span(top - depth() + 1, depth()) : std::span<CallFrame>(); }
    bool empty() const { return depth() == 0; }
    size_t bytes() const { return frames_.size() * sizeof(CallFrame) + registers_.size() * sizeof(Slot); }

    // Pushes a frame for a translated method, this many registers above the top frame's first. Throws
    // StackOverflowError if that needs more than `spareBytes` of new memory, or passes a limit.
    CallFrame& push(Method& method, size_t offset, size_t spareBytes);
    bool hasRoom(const Method& method, size_t offset) const;
    // Takes how far it has grown, which counts toward the limit and the cost of a collection.
    void serializeRoom(Archive& archive);

    CallFrame* top = nullptr;
    CallFrame* lastFrame = nullptr;
    Slot* registersEnd = nullptr;

private:
    size_t depth() const { return top ? top - frames_.data() : 0; }
    void rebuild(const CallStack& from, size_t frameCount, size_t registerCount);

    // Frame 0 is a placeholder below the first call.
    std::vector<CallFrame> frames_;
    std::vector<Slot> registers_;
};

}  // namespace softkey::vm
