#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "tests/support/class_builder.h"
#include "vm/classfile/bytecode.h"

namespace softkey::fuzz {

// Gives the input's bytes as choices, and zeros after its end.
class Choices {
public:
    explicit Choices(ByteView input) : rest_(input) {}

    bool atEnd() const { return rest_.empty(); }
    uint8_t below(size_t bound) {
        const uint8_t byte = atEnd() ? 0 : rest_.front();
        if (!atEnd()) rest_ = rest_.subspan(1);
        return byte % bound;
    }
    bool oneIn(size_t count) { return below(count) == 1; }

private:
    ByteView rest_;
};

// Kinds are written with a letter for each slot: I, F, A for a reference, Jj and Dd.
struct Operation {
    Bytes code;
    std::string takes;
    std::string gives;
    // Its code lacks a 16-bit offset.
    bool jumps = false;
};

// Writes a method that is nearly valid: now and then a local is of the wrong kind, or a jump meets another stack.
// Damaged bytes alone would seldom get past their first instruction.
class MethodGenerator {
public:
    MethodGenerator(Choices& choices, const std::vector<Operation>& operations, const std::vector<Bytes>& references)
        : choices_(choices) {
        for (size_t kind = 0; kind < kKinds.size(); ++kind) {
            for (int which = 0; which < kLocalsOfAKind; ++which) {
                const Bytes& value = kKinds[kind] == 'A' ? references[choices.below(references.size())] : kValues[kind];
                emit(value);
                emit({static_cast<uint8_t>(vm::jvm::kIstore + kind), homeOf(kind, which)});
            }
        }
        for (int left = kMostStatements; left > 0 && !choices.atEnd(); --left) {
            statements_.push_back({code.size(), stack_});
            addStatement(operations[choices.below(operations.size())]);
        }
        statements_.push_back({code.size(), stack_});
        emit({vm::jvm::kAconstNull, vm::jvm::kAreturn});
        addHandlers();
        placeJumps();
    }

    Bytes code;
    Bytes handlers;

private:
    struct Place {
        size_t offset;
        std::string stack;
    };

    // In the order of the opcodes that load and store them.
    static constexpr std::string_view kKinds = "IJFDA";
    static constexpr int kLocalsOfAKind = 2;
    static constexpr uint8_t kFirstLocal = 4;
    static constexpr uint8_t kReturnLocal = 24;
    static constexpr int kMostStatements = 40;
    static constexpr size_t kDeepestStack = 10;
    static constexpr size_t kRarely = 32;
    // The numbers are such as could pass for references.
    inline static const Bytes kValues[] = {
        {vm::jvm::kSipush, 4, 8}, {vm::jvm::kLconst1}, {vm::jvm::kFconst2}, {vm::jvm::kDconst1}};

    static uint8_t homeOf(size_t kind, int which) { return kFirstLocal + 2 * (kind * kLocalsOfAKind + which); }

    void emit(const Bytes& more) { code.insert(code.end(), more.begin(), more.end()); }

    void access(uint8_t firstOpcode, char letter) {
        const size_t kind = std::min(kKinds.find(static_cast<char>(std::toupper(letter))), kKinds.size() - 1);
        const uint8_t home = homeOf(kind, choices_.below(kLocalsOfAKind));
        emit({static_cast<uint8_t>(firstOpcode + kind),
              choices_.oneIn(kRarely) ? choices_.below(kReturnLocal + 1) : home});
    }

    void addStatement(const Operation& operation) {
        size_t atHand = std::min(stack_.size(), operation.takes.size());
        while (!stack_.ends_with(operation.takes.substr(0, atHand))) --atHand;
        stack_.resize(stack_.size() - atHand);
        for (const char letter : operation.takes.substr(atHand)) {
            if (std::isupper(letter)) access(vm::jvm::kIload, letter);
        }
        if (operation.jumps) jumps_.push_back({code.size(), stack_});
        emit(operation.code);
        if (operation.jumps) emit({0, 0});
        if (operation.code[0] == vm::jvm::kRet) emit({kReturnLocal});
        stack_ += operation.gives;
        while (!stack_.empty() && (stack_.size() > kDeepestStack || !choices_.oneIn(3))) {
            access(vm::jvm::kIstore, stack_.back());
            stack_.resize(stack_.size() - (std::islower(stack_.back()) ? 2 : 1));
        }
    }

    size_t statementWith(const std::string& stack, size_t from) {
        for (size_t step = 0; step < statements_.size(); ++step) {
            const Place& statement = statements_[(from + step) % statements_.size()];
            if (statement.stack == stack) return statement.offset;
        }
        return statements_.back().offset;
    }

    // Writes code that stores what is on top of the stack and goes on elsewhere. Gives its offset.
    size_t addLanding(uint8_t local, size_t next) {
        const size_t start = code.size();
        emit({vm::jvm::kAstore, local, vm::jvm::kGoto});
        emit(testing::u16(next - (code.size() - 1)));
        return start;
    }

    // Most statements go on after an exception.
    void addHandlers() {
        using namespace testing;
        for (size_t index = 0; index + 1 < statements_.size(); ++index) {
            if (choices_.oneIn(8)) continue;
            const size_t landing = addLanding(choices_.oneIn(4) ? homeOf(kKinds.size() - 1, 0) : kReturnLocal + 1,
                                              statementWith("", index + 1));
            handlers =
                handlers + u16(statements_[index].offset) + u16(statements_[index + 1].offset) + u16(landing) + u16(0);
        }
    }

    void placeJumps() {
        for (const auto& [offset, stack] : jumps_) {
            const size_t from = choices_.below(statements_.size());
            size_t target = choices_.oneIn(kRarely) ? statements_[from].offset : statementWith(stack, from);
            if (code[offset] == vm::jvm::kJsr) target = addLanding(kReturnLocal, target);
            std::ranges::copy(testing::u16(target - offset), &code[offset + 1]);
        }
    }

    Choices& choices_;
    std::string stack_;
    std::vector<Place> statements_;
    std::vector<Place> jumps_;
};

}  // namespace softkey::fuzz
