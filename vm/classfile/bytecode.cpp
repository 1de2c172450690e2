#include "vm/classfile/bytecode.h"

#include <fmt/core.h>

#include "base/byte_reader.h"

namespace softkey::vm {
namespace {

using CodeReader = BigEndianReader<VerifyError>;

void jumpBy(Bytecode& bytecode, int64_t distance) {
    bytecode.jumps = true;
    bytecode.target = bytecode.offset + distance;
}

void readSwitch(CodeReader& in, Bytecode& bytecode) {
    in.take(-in.position() % 4);
    jumpBy(bytecode, in.s32());
    const int64_t base = bytecode.offset;
    if (bytecode.opcode == jvm::kTableswitch) {
        const int64_t low = in.s32();
        const int64_t high = in.s32();
        for (int64_t key = low; key <= high; ++key)
            bytecode.cases.push_back({static_cast<int32_t>(key), base + in.s32()});
    } else {
        for (int32_t count = in.s32(); count > 0; --count) bytecode.cases.push_back({in.s32(), base + in.s32()});
    }
}

void unfold(Bytecode& bytecode, int firstShortForm, int firstPlainForm) {
    bytecode.operand = (bytecode.opcode - firstShortForm) % 4;
    bytecode.opcode = firstPlainForm + (bytecode.opcode - firstShortForm) / 4;
}

}  // namespace

Bytecode decodeBytecode(ByteView code, int offset) {
    using namespace jvm;
    CodeReader in(code, offset);
    Bytecode bytecode{.opcode = in.u8(), .offset = offset};
    const bool wide = bytecode.opcode == kWide;
    if (wide) bytecode.opcode = in.u8();
    switch (bytecode.opcode) {
        case kIconstM1 ... kIconst5:
            bytecode.operand = bytecode.opcode - kIconst0;
            bytecode.opcode = kSipush;
            break;
        case kBipush:
            bytecode.operand = in.s8();
            bytecode.opcode = kSipush;
            break;
        case kSipush: bytecode.operand = in.s16(); break;
        case kLdc:
        case kNewarray: bytecode.operand = in.u8(); break;
        case kLdcW:
        case kLdc2W:
            bytecode.operand = in.u16();
            bytecode.opcode = kLdc;
            break;
        case kIload ... kAload:
        case kIstore ... kAstore:
        case kRet: bytecode.operand = wide ? in.u16() : in.u8(); break;
        case kIload0 ... kAload3: unfold(bytecode, kIload0, kIload); break;
        case kIstore0 ... kAstore3: unfold(bytecode, kIstore0, kIstore); break;
        case kIinc:
            bytecode.operand = wide ? in.u16() : in.u8();
            bytecode.extra = wide ? in.s16() : in.s8();
            break;
        case kIfeq ... kJsr:
        case kIfnull:
        case kIfnonnull: jumpBy(bytecode, in.s16()); break;
        case kGotoW:
        case kJsrW:
            jumpBy(bytecode, in.s32());
            bytecode.opcode = bytecode.opcode == kGotoW ? kGoto : kJsr;
            break;
        case kTableswitch:
        case kLookupswitch: readSwitch(in, bytecode); break;
        case kGetstatic ... kInvokestatic:
        case kNew:
        case kAnewarray:
        case kCheckcast:
        case kInstanceof: bytecode.operand = in.u16(); break;
        case kInvokeinterface:
        case kInvokedynamic:
            bytecode.operand = in.u16();
            in.u16();
            break;
        case kMultianewarray:
            bytecode.operand = in.u16();
            bytecode.extra = in.u8();
            break;
        case kWide:
        case kJsrW + 1 ... UINT8_MAX: throw VerifyError(fmt::format("unknown opcode {}", bytecode.opcode));
        default: break;
    }
    bytecode.next = static_cast<int>(in.position());
    return bytecode;
}

}  // namespace softkey::vm
