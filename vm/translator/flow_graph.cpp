#include "vm/translator/flow_graph.h"

#include <algorithm>
#include <cstring>

namespace softkey::vm {
namespace {

constexpr int kInsideBytecode = -1;
constexpr size_t kWorkPerBlock = 100;

Kind merged(Kind a, Kind b) {
    if (a == b) return a;
    return isReference(a) && isReference(b) ? Kind::Reference : Kind::Unusable;
}

bool isJump(Op op) {
    return op >= Op::Jump && op <= Op::IfAtMostImmediate;
}

template <class T>
void append(std::vector<T>& to, const std::vector<T>& from) {
    to.insert(to.end(), from.begin(), from.end());
}

void appendCode(Code& to, Code& from) {
    for (Site& site : from.sites) {
        site.firstReference += to.references.size();
        site.firstHandler += to.handlers.size();
    }
    for (Instruction& instruction : from.instructions) {
        if (instruction.op == Op::Fail) instruction.x += static_cast<int32_t>(to.failures.size());
    }
    append(to.instructions, from.instructions);
    append(to.sites, from.sites);
    append(to.references, from.references);
    append(to.handlers, from.handlers);
    append(to.failures, from.failures);
    to.registerCount = std::max(to.registerCount, from.registerCount);
}

}  // namespace

FlowGraph::FlowGraph(const MemberInfo& method)
    : positions_(method.bytecode.size() + 1, kInsideBytecode), startsBlock_(method.bytecode.size() + 1) {
    const int size = static_cast<int>(method.bytecode.size());
    int position = 0;
    int offset = 0;
    while (offset < size) {
        positions_[offset] = position++;
        try {
            const Bytecode bytecode = decodeBytecode(method.bytecode, offset);
            if (bytecode.jumps) markBlockStart(bytecode.target);
            if (bytecode.opcode == jvm::kJsr) markBlockStart(bytecode.next);
            for (const SwitchCase& each : bytecode.cases) markBlockStart(each.target);
            offset = bytecode.next;
        } catch (const VerifyError&) {
            // Junk matters only if it is reached.
            spend(1000 + size - offset);
            ++offset;
        }
    }
    positions_[size] = position;
    for (const ExceptionRange& range : method.exceptionRanges) markBlockStart(range.handler);
}

void FlowGraph::markBlockStart(int64_t offset) {
    if (offset >= 0 && offset < std::ssize(startsBlock_)) startsBlock_[offset] = true;
}

int FlowGraph::reach(int64_t offset, std::span<const Kind> kinds) {
    if (offset < 0 || offset >= std::ssize(positions_) || positions_[offset] == kInsideBytecode) {
        throw MethodRefused{"a jump does not land on an instruction"};
    }
    spend(kinds.size() + 1);
    std::vector<uint32_t> key{static_cast<uint32_t>(offset)};
    for (uint32_t index = 0; index < kinds.size(); ++index) {
        if (isReturnAddress(kinds[index])) key.insert(key.end(), {index, static_cast<uint32_t>(kinds[index])});
    }
    const auto [found, isNew] = blockByKey_.emplace(std::move(key), blocks_.size());
    const int index = found->second;
    bool changed = isNew;
    if (isNew) {
        spend(kWorkPerBlock);
        blocks_.push_back({.offset = static_cast<int>(offset), .entry = {kinds.begin(), kinds.end()}});
    }
    std::vector<Kind>& entry = blocks_[index].entry;
    if (entry.size() != kinds.size()) throw MethodRefused{"two paths meet with stacks of different depths"};
    for (size_t i = 0; i < entry.size(); ++i) {
        const Kind kind = merged(entry[i], kinds[i]);
        changed |= kind != entry[i];
        entry[i] = kind;
    }
    if (changed) pending_.emplace(offset, index);
    return index;
}

int FlowGraph::takePending() {
    return pending_.empty() ? Block::kNone : pending_.extract(pending_.begin()).value().second;
}

void FlowGraph::spend(size_t work) {
    work_ += work;
    if (work_ > kMaxWork) throw MethodRefused{"the method is too complex"};
}

Code FlowGraph::join(Block prologue) {
    Code code;
    Block* previous = &prologue;
    // A block that falls through ends in a Jump, which is dropped if its successor comes next.
    const auto appendPrevious = [&](int next) {
        if (next != Block::kNone && previous->fallsInto == next) {
            previous->code.instructions.pop_back();
            previous->code.sites.pop_back();
        }
        appendCode(code, previous->code);
    };
    for (const auto& [key, index] : blockByKey_) {
        appendPrevious(index);
        blocks_[index].start = code.instructions.size();
        previous = &blocks_[index];
    }
    appendPrevious(Block::kNone);

    for (int index = 0; index < std::ssize(code.instructions); ++index) {
        Instruction& instruction = code.instructions[index];
        if (!isJump(instruction.op)) continue;
        instruction.x =
            (static_cast<int>(blocks_[instruction.x].start) - index) * static_cast<int>(sizeof(Instruction));
    }
    for (Handler& handler : code.handlers) handler.instruction = blocks_[handler.instruction].start;
    for (const JavaError& failure : code.failures) code.failureBytes += std::strlen(failure.what());
    code.work = work_;
    return code;
}

std::vector<const Block*> FlowGraph::revisit() {
    work_ = 0;
    std::vector<const Block*> blocks;
    blocks.reserve(blocks_.size());
    for (const auto& [key, index] : blockByKey_) blocks.push_back(&blocks_[index]);
    return blocks;
}

}  // namespace softkey::vm
