#pragma once

#include <span>
#include <vector>

#include "vm/native/java_error.h"
#include "vm/native/ref.h"
#include "vm/translator/opcodes.h"

namespace softkey::vm {

struct Class;
struct Method;

// opcodes.h says what each instruction keeps where.
struct Instruction {
    Op op = Op::Fail;
    uint16_t a = 0;
    uint16_t b = 0;
    uint16_t c = 0;
    union {
        uint64_t bits = 0;
        __extension__ struct {
            int32_t x;
            int32_t y;
        };
        uint16_t pairs[4];
        Slot* global;
        Method* method;
        Class* type;
    };

    int32_t immediate() const { return static_cast<int32_t>(b | uint32_t{c} << 16); }
    void setImmediate(int32_t value) {
        b = value;
        c = value >> 16;
    }
};
static_assert(sizeof(Instruction) == 16);

// What is known of the moment before an instruction runs.
struct Site {
    uint16_t offset = 0;
    // How many bytecodes precede it. Straight-line code is charged as the difference of two positions.
    uint16_t position = 0;
    // Indices into Code::references and Code::handlers.
    uint32_t firstReference = 0;
    uint32_t firstHandler = 0;
    uint16_t referenceCount = 0;
    uint16_t handlerCount = 0;
};

struct Handler {
    // 0 catches everything.
    uint16_t classIndex;
    uint32_t instruction;

    bool operator==(const Handler&) const = default;
};

// A method in register form. Its registers are the locals, then the operand stack.
struct Code {
    std::vector<Instruction> instructions;
    std::vector<Site> sites;
    // Runs of registers that hold references, each in rising order.
    std::vector<uint16_t> references;
    std::vector<Handler> handlers;
    std::vector<JavaError> failures;
    // For each instruction, its number as a site of Coverage. It is empty until one has a number.
    std::vector<uint32_t> coverageSites;
    size_t failureBytes = 0;
    uint32_t registerCount = 0;
    // The steps that its translation took.
    size_t work = 0;

    const Site& siteOf(const Instruction* instruction) const { return sites[instruction - instructions.data()]; }
    std::span<const uint16_t> referencesAt(const Site& site) const {
        return std::span(references).subspan(site.firstReference, site.referenceCount);
    }
    std::span<const Handler> handlersAt(const Site& site) const {
        return std::span(handlers).subspan(site.firstHandler, site.handlerCount);
    }
    size_t bytes() const {
        return instructions.size() * (sizeof(Instruction) + sizeof(Site)) + references.size() * sizeof(uint16_t) +
               handlers.size() * sizeof(Handler) + failureBytes;
    }
};

}  // namespace softkey::vm
