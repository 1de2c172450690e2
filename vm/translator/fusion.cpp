#include "vm/translator/fusion.h"

#include <algorithm>
#include <array>
#include <functional>

#include "vm/translator/sequences.h"

namespace softkey::vm {
namespace {

constexpr size_t kLongestSequence = 4;

struct Part {
    Link link;
    Op op;
};

struct Sequence {
    constexpr explicit Sequence(Op first, auto... rest) { append(Link::Then, first, rest...); }
    constexpr void append(Link link, Op op, auto... rest) {
        members[length++] = {link, op};
        linkCount += link != Link::Then;
        if constexpr (sizeof...(rest) > 0) append(rest...);
    }
    std::pair<int, int> merit() const { return {length, linkCount}; }

    std::array<Part, kLongestSequence> members{};
    uint8_t length = 0;
    uint8_t linkCount = 0;
};

// By opcode, in the order of the interpreter's handlers.
constexpr auto kSequences = [] {
    using enum Op;
    using enum Link;
#define SOFTKEY_SEQUENCE(...) Sequence(__VA_ARGS__),
    return std::to_array<Sequence>({SOFTKEY_OPCODES(SOFTKEY_SEQUENCE) SOFTKEY_PAIRS(SOFTKEY_SEQUENCE)
                                        SOFTKEY_TRIPLES(SOFTKEY_SEQUENCE) SOFTKEY_QUADRUPLES(SOFTKEY_SEQUENCE)});
#undef SOFTKEY_SEQUENCE
}();
static_assert(std::ranges::all_of(kSequences, [](const Sequence& each) {
    return std::all_of(each.members.begin(), each.members.begin() + each.length - 1,
                       [](Part member) { return isPlain(member.op); });
}));

const Sequence& sequenceOf(Op op) {
    return kSequences[static_cast<size_t>(op)];
}

// The fused opcodes that start with this one, the best first.
const std::vector<Op>& fusedStartingWith(Op first) {
    static const auto lists = [] {
        std::array<std::vector<Op>, kOpCount> byFirst;
        for (size_t index = kOpCount; index < kSequences.size(); ++index) {
            const auto fused = static_cast<Op>(index);
            byFirst[static_cast<size_t>(unfused(fused))].push_back(fused);
        }
        for (std::vector<Op>& list : byFirst) {
            std::ranges::stable_sort(list, std::greater(), [](Op op) { return sequenceOf(op).merit(); });
        }
        return byFirst;
    }();
    return lists[static_cast<size_t>(first)];
}

bool isLinked(const Instruction& before, Link link, const Instruction& after) {
    if (link == Link::Then) return true;
    return before.a == (link == Link::ToA ? after.a : link == Link::ToB ? after.b : after.c);
}

// Code never ends in a plain instruction other than a Jump, so this stays inside it.
bool continuesAs(const Instruction* at, const Sequence& sequence) {
    for (size_t index = 1; index < sequence.length; ++index) {
        const Instruction& before = *at;
        at += sequence.members[index - 1].op == Op::Jump ? at->x / static_cast<int>(sizeof(Instruction)) : 1;
        const auto [link, op] = sequence.members[index];
        if (unfused(at->op) != op || !isLinked(before, link, *at)) return false;
    }
    return true;
}

void fuse(Instruction& first) {
    for (const Op candidate : fusedStartingWith(unfused(first.op))) {
        // What it has stays right, even if a member has gone back to the resolver for now.
        if (candidate == first.op) return;
        if (continuesAs(&first, sequenceOf(candidate))) {
            first.op = candidate;
            return;
        }
    }
}

}  // namespace

Op unfused(Op op) {
    return sequenceOf(op).members[0].op;
}

void fuseAll(std::span<Instruction> code) {
    std::ranges::for_each(code, fuse);
}

void fuseAround(std::span<Instruction> code, const Instruction& resolved) {
    const size_t count = &resolved - code.data() + 1;
    fuseAll(code.first(count).last(std::min(count, kLongestSequence)));
}

}  // namespace softkey::vm
