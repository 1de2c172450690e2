#include "vm/runtime/call_stack.h"

#include <algorithm>

#include "base/archive/archive.h"

namespace softkey::vm {
namespace {

constexpr size_t kInitialFrames = 32;
constexpr size_t kInitialRegisters = 512;

size_t grown(size_t size, size_t needed) {
    while (size < needed) size *= 2;
    return size;
}

}  // namespace

CallStack& CallStack::operator=(const CallStack& other) {
    if (this != &other) rebuild(other, other.frames_.size(), other.registers_.size());
    return *this;
}

void CallStack::rebuild(const CallStack& from, size_t frameCount, size_t registerCount) {
    std::vector<CallFrame> frames = from.frames_;
    std::vector<Slot> registers = from.registers_;
    frames.resize(frameCount);
    registers.resize(registerCount);
    const size_t used = from.depth();
    for (size_t index = 0; index <= used && index < frameCount; ++index) {
        frames[index].registers = registers.data() + (index ? frames[index].registers - from.registers_.data() : 0);
    }
    frames_ = std::move(frames);
    registers_ = std::move(registers);
    top = frameCount ? &frames_[used] : nullptr;
    lastFrame = frameCount ? &frames_.back() : nullptr;
    registersEnd = registers_.data() + registers_.size();
}

bool CallStack::hasRoom(const Method& method, size_t offset) const {
    return top != lastFrame && offset + method.registerCount <= static_cast<size_t>(registersEnd - top->registers);
}

CallFrame& CallStack::push(Method& method, size_t offset, size_t spareBytes) {
    if (!hasRoom(method, offset)) {
        const size_t base = top ? top->registers - registers_.data() : 0;
        const size_t frames = grown(std::max(frames_.size(), kInitialFrames), depth() + 2);
        const size_t registers =
            grown(std::max(registers_.size(), kInitialRegisters), base + offset + method.registerCount);
        if (frames > kMaxFrames || registers > kMaxRegisters ||
            frames * sizeof(CallFrame) + registers * sizeof(Slot) - bytes() > spareBytes) {
            throw JavaError("java/lang/StackOverflowError", "");
        }
        rebuild(*this, frames, registers);
    }
    top[1] = {method.entry, &method, top->registers + offset, kNull};
    return *++top;
}

void CallStack::serializeRoom(Archive& archive) {
    size_t frames = frames_.size();
    size_t registers = registers_.size();
    archive("frames", frames, 0, kMaxFrames);
    archive("registers", registers, 0, kMaxRegisters);
    if (!archive.isLoading() || empty()) return;
    rebuild(*this, std::max(frames, frames_.size()), std::max(registers, registers_.size()));
    archive.reserve(bytes());
}

}  // namespace softkey::vm
