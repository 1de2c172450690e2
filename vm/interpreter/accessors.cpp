#include "vm/interpreter/accessors.h"

namespace softkey::vm {

Accessor accessorOf(std::span<const Instruction> code) {
    // The object is in register 0, and the first argument in register 1.
    if (code.size() < 2 || code[0].op != Op::GetOwnField32 || code[0].b != 0) return Accessor::None;
    const auto returnsResultOf = [&](size_t index) {
        return code.size() > index + 1 && code[index + 1].op == Op::Return32 && code[index + 1].a == code[index].a;
    };
    if (returnsResultOf(0)) return Accessor::Field;
    if (!returnsResultOf(1) || code[1].b != code[0].a) return Accessor::None;
    if (code[1].op == Op::ArrayLength) return Accessor::LengthOfField;
    return code[1].op == Op::LoadChar && code[1].c == 1 && code[0].a != 1 ? Accessor::CharOfField : Accessor::None;
}

}  // namespace softkey::vm
