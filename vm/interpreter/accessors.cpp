#include "vm/interpreter/accessors.h"

#include "vm/translator/fusion.h"

namespace softkey::vm {

Accessor accessorOf(std::span<const Instruction> code) {
    const auto opAt = [&](size_t index) { return index < code.size() ? unfused(code[index].op) : Op::Fail; };
    // The object is in register 0, and the first argument in register 1.
    if (opAt(0) != Op::GetOwnField32 || code[0].b != 0) return Accessor::None;
    const auto returnsResultOf = [&](size_t index) {
        return opAt(index + 1) == Op::Return32 && code[index + 1].a == code[index].a;
    };
    if (returnsResultOf(0)) return Accessor::Field;
    if (!returnsResultOf(1) || code[1].b != code[0].a) return Accessor::None;
    if (opAt(1) == Op::ArrayLength) return Accessor::LengthOfField;
    return opAt(1) == Op::LoadChar && code[1].c == 1 && code[0].a != 1 ? Accessor::CharOfField : Accessor::None;
}

}  // namespace softkey::vm
