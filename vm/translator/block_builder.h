#pragma once

#include <optional>

#include "vm/translator/stop.h"

namespace softkey::vm {

inline constexpr ValueType kNarrow{Kind::Number, 1};
inline constexpr ValueType kWide{Kind::Number, 2};
inline constexpr ValueType kObject{Kind::Reference, 1};

// Emits one block's instructions while it plays the operand stack. Loads and constants emit nothing: the stack
// remembers where each value is, and the instruction that uses it reads it from there. Faults are VerifyErrors.
class BlockBuilder {
public:
    BlockBuilder(FlowGraph& graph, const MemberInfo& method, std::span<const Kind> entry);

    // Says which bytecode the next instructions stand for.
    void moveTo(int offset);
    uint16_t offset() const { return site_.offset; }
    uint16_t position() const { return site_.position; }

    void pushConstant(Kind kind, Slot value);
    void pushWideConstant(uint64_t bits);
    void load(int local, ValueType type);
    void store(int local, ValueType type);
    void increment(int local, int32_t amount);
    void drop(int count);
    // Copies the top `count` slots to below the `skip` under them.
    void duplicate(int count, int skip);
    // The offset that a local's return address names. The local is used up.
    int takeReturnAddress(int local);

    Kind kindBelow(int depth) const { return at(depth).kind; }
    std::optional<int32_t> constantBelow(int depth) const;
    // Pops a value, and returns the register that holds it.
    uint16_t pop(ValueType type);
    // Pops values into neighbouring registers, and returns the first.
    uint16_t popRun(std::span<const ValueType> types);

    void emit(Instruction instruction);
    // Whether a store would be done by the last instruction, which nothing may then follow.
    bool canRedirect() const { return redirectableWidth_ != 0; }
    // Ties the next instruction to the exception handlers that cover it.
    void mayThrow();
    // Emits an instruction whose `a` is a new value on the stack.
    void produce(Instruction instruction, ValueType type);
    // The same for a call, which overwrites every register from its arguments on.
    void call(Instruction instruction, ValueType result);
    void fail(const JavaError& error);

    // Puts every value on the stack in its own register, as the next block expects.
    void flush();
    // Emits a jump, after flush(). Its cost is that of the bytecodes up to `fromOffset`, less those before the target.
    int jump(Instruction instruction, int64_t target, int fromOffset);
    // Ends the block by running on into the one at this offset.
    void fallInto(int offset);

    Block& block() { return block_; }

    // Makes stop() give the last stop that passes the filter. `start` is the index of the block's first instruction.
    void watchFor(const StopFilter& filter, uint32_t start);
    // Says that a thread can stand here.
    void noteStop(Place place);
    std::optional<Stop>& stop() { return stop_; }

private:
    const Operand& at(int depth) const;
    uint16_t registerOf(size_t stackIndex) const { return locals_.size() + stackIndex; }
    bool isInPlace(size_t stackIndex) const;
    void push(Operand operand);
    void require(int depth, ValueType type) const;
    void requireLocal(int local, int width) const;
    void place(size_t stackIndex);
    void placeTop(size_t count);
    void placeReadersOf(int local, int width);
    void copy(uint16_t to, const Operand& from);
    void move(uint16_t to, uint16_t from);
    void wrote(size_t target, Kind kind);
    void pushResult(ValueType type);
    std::vector<Kind> kinds() const;
    void consumeFrom(size_t stackIndex);
    // The last instruction, which is about to do more than it did.
    Instruction& extendLast();
    uint32_t nextIndex() const { return start_ + block_.code.instructions.size(); }
    bool stopsAt(uint32_t instruction) const { return stop_ && stop_->instruction == instruction; }

    FlowGraph& graph_;
    const MemberInfo& method_;
    Block block_;
    Site site_;
    std::vector<Kind> locals_;
    std::vector<Operand> stack_;
    // The registers that hold references, whether or not they are still on the stack.
    std::vector<uint16_t> references_;
    bool referencesChanged_ = true;
    // The width of the last instruction's result, if it may still be sent straight to a local.
    int redirectableWidth_ = 0;

    const StopFilter* filter_ = nullptr;
    uint32_t start_ = 0;
    // What the present bytecode has popped, kept only while there is a filter.
    std::vector<Operand> consumed_;
    std::optional<Stop> stop_;
};

}  // namespace softkey::vm
