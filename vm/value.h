#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "vm/native/ref.h"

namespace softkey::vm {

// A Java value outside the VM. Its type is the letter of its descriptor, with L for arrays too and V for none.
struct Value {
    char type = 'V';
    // An integer is widened as its type says.
    uint64_t bits = 0;

    static Value of(Ref object) { return {'L', static_cast<uint64_t>(object)}; }
    static char typeOf(std::string_view descriptor) { return descriptor[0] == '[' ? 'L' : descriptor[0]; }
    // Takes a finite decimal number, "true" or "false". What the type cannot hold becomes the nearest that it can.
    static std::optional<Value> parse(char type, std::string_view text);

    bool isNumber() const { return type != 'L' && type != 'V'; }
    bool isFloating() const { return type == 'F' || type == 'D'; }
    Ref object() const { return type == 'L' ? Ref{static_cast<uint32_t>(bits)} : kNull; }
    double number() const;
    // Of a number. It parses to the same value, if that is finite.
    std::string text() const;

    bool operator==(const Value&) const = default;
};

// A field, an element or a local variable. It is good until the phone next runs or is restored.
class Variable {
public:
    Variable(char type, void* address, size_t size) : type_(type), address_(address), size_(size) {}

    char type() const { return type_; }
    Value read() const;

private:
    friend class Debuggee;
    friend bool assignValue(class Vm& vm, std::string_view path, std::string_view text);

    // The value has the variable's type.
    void write(Value value) const;

    char type_;
    void* address_;
    size_t size_;
};

}  // namespace softkey::vm
