#pragma once

#include <functional>
#include <optional>

#include "vm/translator/flow_graph.h"

namespace softkey::vm {

// The shape of a value on the stack.
struct ValueType {
    Kind kind;
    int width;

    static ValueType of(std::string_view descriptor) {
        return {isReferenceType(descriptor) ? Kind::Reference : Kind::Number, slotsOf(descriptor)};
    }
    bool operator==(const ValueType&) const = default;
};

// Where a local variable or a slot of the operand stack is.
struct Operand {
    Kind kind;
    bool isConstant;
    // A register, or the constant.
    Slot value;
};

// A place in a method, in the terms of its bytecode.
struct Place {
    enum class Stage {
        Entering,  // the method has not begun, and has yet to take its lock
        Before,    // the bytecode at the offset has not run
        After,     // it has run, and what follows it is the target of some jump
    };

    Stage stage = Stage::Entering;
    int offset = 0;

    auto operator<=>(const Place&) const = default;  // NOLINT(modernize-use-nullptr): it misreads the default
};

// A place at which a thread can stand, and how its frame looks there in register form. States are made of these.
struct Stop {
    Place place;
    // The one that runs next.
    uint32_t instruction = 0;
    // The locals, then the operand stack.
    std::vector<Operand> slots;
    // Whether the instruction can have a static initialiser run above it, and then be tried again.
    bool mayInitialise = false;
    // These are for a call.
    std::optional<ValueType> result;
    size_t argumentSlots = 0;
};

using StopFilter = std::function<bool(Place place, uint32_t instruction)>;

}  // namespace softkey::vm
