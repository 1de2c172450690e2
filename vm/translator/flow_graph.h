#pragma once

#include <map>
#include <set>
#include <vector>

#include "vm/classfile/bytecode.h"
#include "vm/classfile/class_file.h"
#include "vm/translator/code.h"

namespace softkey::vm {

// What a register holds: just enough to keep numbers and references apart. Classes are checked as the code runs.
// Values from FirstReturnAddress on are a jsr's return offset.
enum class Kind : uint32_t { Unusable, Number, Reference, This, FirstReturnAddress };

inline bool isReference(Kind kind) {
    return kind == Kind::Reference || kind == Kind::This;
}
inline bool isReturnAddress(Kind kind) {
    return kind >= Kind::FirstReturnAddress;
}

// Thrown past the handling of faults in single bytecodes: the whole method is refused.
struct MethodRefused {
    std::string reason;
};

// Straight-line bytecode, and its translation under the kinds known so far.
struct Block {
    static constexpr int kNone = -1;

    int offset = 0;
    // The locals, then the stack.
    std::vector<Kind> entry;
    // Its jumps and handlers name blocks, until the blocks are joined.
    Code code;
    int fallsInto = kNone;
    // The index of its first instruction, once they are joined.
    uint32_t start = 0;
};

// Finds a method's blocks and the kinds on entry to each. A subroutine gets one copy of its blocks for each
// return address, which makes jsr and ret plain jumps.
class FlowGraph {
public:
    static constexpr size_t kMaxWork = 20'000'000;

    explicit FlowGraph(const MemberInfo& method);

    bool startsBlock(int offset) const { return startsBlock_[offset]; }
    int positionOf(int offset) const { return positions_[offset]; }

    // Records that control arrives at an offset with these kinds, and returns the block there.
    int reach(int64_t offset, std::span<const Kind> kinds);
    // A block whose entry has changed since it was last taken, or Block::kNone.
    int takePending();
    Block& block(int index) { return blocks_[index]; }

    // Bounds the time and memory that a hostile method can take.
    void spend(size_t work);

    // The prologue, then every block in the order of the bytecode.
    Code join(Block prologue);
    // The blocks in that order. Their translation may be gone through again, with a fresh allowance of work.
    std::vector<const Block*> revisit();

private:
    void markBlockStart(int64_t offset);

    std::vector<int> positions_;
    std::vector<bool> startsBlock_;
    std::vector<Block> blocks_;
    // By offset, then each register that holds a return address and its value.
    std::map<std::vector<uint32_t>, int> blockByKey_;
    std::set<std::pair<int, int>> pending_;
    size_t work_ = 0;
};

}  // namespace softkey::vm
