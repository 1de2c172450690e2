#include "vm/translator/block_builder.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace softkey::vm {
namespace {

constexpr size_t kWorkPerInstruction = 10;

bool fits(Kind kind, ValueType type) {
    return type.kind == Kind::Reference ? isReference(kind) : kind == Kind::Number;
}

}  // namespace

BlockBuilder::BlockBuilder(FlowGraph& graph, const MemberInfo& method, std::span<const Kind> entry)
    : graph_(graph), method_(method), locals_(entry.begin(), entry.begin() + method.localCount) {
    graph_.spend(entry.size());
    block_.code.registerCount = entry.size();
    for (size_t index = 0; index < entry.size(); ++index) {
        if (index >= locals_.size()) stack_.push_back({entry[index], false, static_cast<Slot>(index)});
        if (isReference(entry[index])) references_.push_back(index);
    }
}

void BlockBuilder::moveTo(int offset) {
    graph_.spend(1);
    consumed_.clear();
    site_.offset = offset;
    site_.position = graph_.positionOf(offset);
}

const Operand& BlockBuilder::at(int depth) const {
    if (depth >= std::ssize(stack_)) throw VerifyError("the stack is empty");
    return stack_[stack_.size() - 1 - depth];
}

bool BlockBuilder::isInPlace(size_t stackIndex) const {
    return !stack_[stackIndex].isConstant && stack_[stackIndex].value == registerOf(stackIndex);
}

void BlockBuilder::push(Operand operand) {
    const size_t registers = locals_.size() + stack_.size() + 1;
    if (registers >= UINT16_MAX) throw MethodRefused{"the method needs too many registers"};
    stack_.push_back(operand);
    block_.code.registerCount = std::max<uint32_t>(block_.code.registerCount, registers);
}

void BlockBuilder::require(int depth, ValueType type) const {
    for (int half = 0; half < type.width; ++half) {
        if (!fits(at(depth + half).kind, type)) throw VerifyError("a value on the stack is of the wrong kind");
    }
}

void BlockBuilder::requireLocal(int local, int width) const {
    if (local + width > std::ssize(locals_)) throw VerifyError("there is no such local variable");
}

void BlockBuilder::pushConstant(Kind kind, Slot value) {
    push({kind, true, value});
}

void BlockBuilder::pushWideConstant(uint64_t bits) {
    for (const Slot half : std::bit_cast<std::array<Slot, 2>>(bits)) pushConstant(Kind::Number, half);
}

void BlockBuilder::load(int local, ValueType type) {
    requireLocal(local, type.width);
    for (int index = local; index < local + type.width; ++index) {
        if (!fits(locals_[index], type)) throw VerifyError("a local variable is unset or of the wrong kind");
        push({locals_[index], false, static_cast<Slot>(index)});
    }
}

void BlockBuilder::store(int local, ValueType type) {
    requireLocal(local, type.width);
    if (type != kObject || !isReturnAddress(at(0).kind)) require(0, type);
    const size_t first = stack_.size() - type.width;
    placeReadersOf(local, type.width);
    const bool redirect = redirectableWidth_ == type.width && isInPlace(first) && isInPlace(stack_.size() - 1) &&
                          block_.code.instructions.back().a == registerOf(first);
    if (redirect) extendLast().a = local;
    for (int half = 0; half < type.width; ++half) {
        const Operand value = stack_[first + half];
        if (redirect) {
            wrote(value.value, Kind::Unusable);
            wrote(local + half, value.kind);
        } else {
            copy(local + half, value);
        }
        locals_[local + half] = value.kind;
    }
    redirectableWidth_ = 0;
    stack_.resize(first);
}

void BlockBuilder::increment(int local, int32_t amount) {
    requireLocal(local, 1);
    if (locals_[local] != Kind::Number) throw VerifyError("a local variable is unset or of the wrong kind");
    placeReadersOf(local, 1);
    Instruction add{Op::AddImmediate, static_cast<uint16_t>(local), static_cast<uint16_t>(local)};
    add.x = amount;
    emit(add);
}

void BlockBuilder::drop(int count) {
    at(count - 1);
    stack_.resize(stack_.size() - count);
}

void BlockBuilder::duplicate(int count, int skip) {
    at(count + skip - 1);
    // A value may stand for a register below its own, but not above, where the next result would overwrite it.
    if (skip > 0) placeTop(count + skip);
    for (int i = 0; i < count; ++i) push(at(count - 1));
    if (skip == 0) return;
    placeTop(count);
    const size_t bottom = stack_.size() - 2 * count - skip;
    const auto shift = [&](size_t to, size_t from) {
        copy(registerOf(to), stack_[from]);
        stack_[to].kind = stack_[from].kind;
    };
    for (int i = skip - 1; i >= 0; --i) shift(bottom + count + i, bottom + i);
    for (int i = 0; i < count; ++i) shift(bottom + i, bottom + count + skip + i);
}

int BlockBuilder::takeReturnAddress(int local) {
    requireLocal(local, 1);
    const Kind kind = std::exchange(locals_[local], Kind::Unusable);
    if (!isReturnAddress(kind)) throw VerifyError("ret has no return address");
    return static_cast<int>(kind) - static_cast<int>(Kind::FirstReturnAddress);
}

std::optional<int32_t> BlockBuilder::constantBelow(int depth) const {
    const Operand& operand = at(depth);
    if (!operand.isConstant || operand.kind != Kind::Number) return std::nullopt;
    return static_cast<int32_t>(operand.value);
}

uint16_t BlockBuilder::pop(ValueType type) {
    require(0, type);
    const size_t first = stack_.size() - type.width;
    const Operand& last = stack_.back();
    if (stack_[first].isConstant || last.isConstant || last.value != stack_[first].value + type.width - 1) {
        placeTop(type.width);
    }
    const uint16_t found = stack_[first].value;
    consumeFrom(first);
    return found;
}

uint16_t BlockBuilder::popRun(std::span<const ValueType> types) {
    int depth = 0;
    for (size_t index = types.size(); index-- > 0;) {
        require(depth, types[index]);
        depth += types[index].width;
    }
    placeTop(depth);
    consumeFrom(stack_.size() - depth);
    return registerOf(stack_.size());
}

void BlockBuilder::consumeFrom(size_t stackIndex) {
    if (filter_) consumed_.insert(consumed_.begin(), stack_.begin() + static_cast<int>(stackIndex), stack_.end());
    stack_.resize(stackIndex);
}

void BlockBuilder::place(size_t stackIndex) {
    if (isInPlace(stackIndex)) return;
    Operand& operand = stack_[stackIndex];
    copy(registerOf(stackIndex), operand);
    operand = {operand.kind, false, registerOf(stackIndex)};
}

// Constants go last, so that the moves are neighbours and join into one instruction.
void BlockBuilder::placeTop(size_t count) {
    graph_.spend(count);
    for (const bool constants : {false, true}) {
        for (size_t index = stack_.size() - count; index < stack_.size(); ++index) {
            if (stack_[index].isConstant == constants) place(index);
        }
    }
}

void BlockBuilder::placeReadersOf(int local, int width) {
    graph_.spend(stack_.size());
    for (size_t index = 0; index < stack_.size(); ++index) {
        const Operand& operand = stack_[index];
        if (!operand.isConstant && operand.value - local < static_cast<Slot>(width)) place(index);
    }
}

void BlockBuilder::copy(uint16_t to, const Operand& from) {
    std::vector<Instruction>& emitted = block_.code.instructions;
    if (!from.isConstant) {
        move(to, from.value);
    } else if (!emitted.empty() && emitted.back().op == Op::Constant32 && emitted.back().a + 1 == to) {
        extendLast().op = Op::Constant64;
        emitted.back().y = static_cast<int32_t>(from.value);
    } else {
        Instruction constant{Op::Constant32, to};
        constant.x = static_cast<int32_t>(from.value);
        emit(constant);
    }
    wrote(to, from.kind);
}

void BlockBuilder::move(uint16_t to, uint16_t from) {
    Instruction* last = block_.code.instructions.empty() ? nullptr : &block_.code.instructions.back();
    if (last && last->op == Op::Move) {
        extendLast().op = Op::Move2;
        last->c = to;
        last->pairs[0] = from;
    } else if (last && last->op == Op::Move2) {
        extendLast().op = Op::Move3;
        last->pairs[1] = to;
        last->pairs[2] = from;
    } else {
        emit({Op::Move, to, from});
    }
}

void BlockBuilder::wrote(size_t target, Kind kind) {
    const auto at = std::lower_bound(references_.begin(), references_.end(), target);
    const bool wasReference = at != references_.end() && *at == target;
    if (wasReference == isReference(kind)) return;
    graph_.spend(references_.size() / 16);
    referencesChanged_ = true;
    if (wasReference) {
        references_.erase(at);
    } else {
        references_.insert(at, target);
    }
}

void BlockBuilder::emit(Instruction instruction) {
    Code& code = block_.code;
    graph_.spend(kWorkPerInstruction);
    if (instruction.op == Op::Resolve) {
        noteStop({Place::Stage::Before, site_.offset});
        if (stopsAt(nextIndex())) stop_.value().mayInitialise = true;
    }
    if (std::exchange(referencesChanged_, false)) {
        graph_.spend(references_.size());
        site_.firstReference = code.references.size();
        site_.referenceCount = references_.size();
        code.references.insert(code.references.end(), references_.begin(), references_.end());
    }
    code.instructions.push_back(instruction);
    code.sites.push_back(site_);
    site_.handlerCount = 0;
    redirectableWidth_ = 0;
}

void BlockBuilder::mayThrow() {
    std::vector<Handler>& handlers = block_.code.handlers;
    std::vector<Handler> covering;
    graph_.spend(method_.exceptionRanges.size());
    for (const ExceptionRange& range : method_.exceptionRanges) {
        if (site_.offset < range.start || site_.offset >= range.end) continue;
        locals_.push_back(Kind::Reference);
        covering.push_back({range.classIndex, static_cast<uint32_t>(graph_.reach(range.handler, locals_))});
        locals_.pop_back();
    }
    if (!std::ranges::equal(covering, std::span(handlers).subspan(site_.firstHandler))) {
        site_.firstHandler = handlers.size();
        handlers.insert(handlers.end(), covering.begin(), covering.end());
    }
    site_.handlerCount = covering.size();
}

void BlockBuilder::pushResult(ValueType type) {
    for (int half = 0; half < type.width; ++half) {
        const uint16_t target = registerOf(stack_.size());
        push({type.kind, false, target});
        wrote(target, type.kind);
    }
    redirectableWidth_ = type.width;
}

void BlockBuilder::produce(Instruction instruction, ValueType type) {
    instruction.a = registerOf(stack_.size());
    emit(instruction);
    pushResult(type);
}

void BlockBuilder::call(Instruction instruction, ValueType result) {
    instruction.a = instruction.b;
    emit(instruction);
    if (stopsAt(nextIndex() - 1)) {
        stop_.value().result = result;
        stop_.value().argumentSlots = consumed_.size();
    }
    references_.erase(std::lower_bound(references_.begin(), references_.end(), instruction.b), references_.end());
    referencesChanged_ = true;
    pushResult(result);
}

void BlockBuilder::fail(const JavaError& error) {
    graph_.spend(1000 + std::strlen(error.what()));
    mayThrow();
    emit({Op::Fail});
    block_.code.failures.push_back(error);
}

void BlockBuilder::flush() {
    placeTop(stack_.size());
}

std::vector<Kind> BlockBuilder::kinds() const {
    std::vector<Kind> all = locals_;
    for (const Operand& operand : stack_) all.push_back(operand.kind);
    return all;
}

int BlockBuilder::jump(Instruction instruction, int64_t target, int fromOffset) {
    instruction.x = graph_.reach(target, kinds());
    instruction.y = graph_.positionOf(fromOffset) - graph_.positionOf(static_cast<int>(target));
    emit(instruction);
    return instruction.x;
}

void BlockBuilder::fallInto(int offset) {
    flush();
    block_.fallsInto = jump({Op::Jump}, offset, offset);
}

void BlockBuilder::watchFor(const StopFilter& filter, uint32_t start) {
    filter_ = &filter;
    start_ = start;
}

void BlockBuilder::noteStop(Place place) {
    if (!filter_ || !(*filter_)(place, nextIndex())) return;
    graph_.spend(locals_.size() + stack_.size());
    std::vector<Operand>& slots = stop_.emplace(Stop{place, nextIndex()}).slots;
    for (const Kind kind : locals_) slots.push_back({kind, false, static_cast<Slot>(slots.size())});
    slots.insert(slots.end(), stack_.begin(), stack_.end());
    if (place.stage == Place::Stage::Before) slots.insert(slots.end(), consumed_.begin(), consumed_.end());
}

Instruction& BlockBuilder::extendLast() {
    // A thread that went on from just after it would miss the new part.
    if (stopsAt(nextIndex())) stop_.reset();
    return block_.code.instructions.back();
}

}  // namespace softkey::vm
