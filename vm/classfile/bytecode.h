#pragma once

#include <cstdint>
#include <vector>

#include "base/types.h"
#include "vm/native/java_error.h"

namespace softkey::vm {

SOFTKEY_JAVA_ERROR(VerifyError, "java/lang/VerifyError");

// The JVM's opcodes. Where a run of them differs only by type or condition, its first and last are named.
namespace jvm {
// clang-format off
enum Opcode : uint8_t {
    kNop = 0, kAconstNull = 1, kIconstM1 = 2, kIconst0 = 3, kIconst5 = 8, kLconst0 = 9, kLconst1 = 10,
    kFconst0 = 11, kFconst2 = 13, kDconst0 = 14, kDconst1 = 15, kBipush = 16, kSipush = 17,
    kLdc = 18, kLdcW = 19, kLdc2W = 20,
    kIload = 21, kAload = 25, kIload0 = 26, kAload3 = 45, kIaload = 46, kSaload = 53,
    kIstore = 54, kAstore = 58, kIstore0 = 59, kAstore3 = 78, kIastore = 79, kSastore = 86,
    kPop = 87, kPop2 = 88, kDup = 89, kDup2X2 = 94, kSwap = 95,
    kIadd = 96, kDrem = 115, kIneg = 116, kDneg = 119, kIshl = 120, kLushr = 125, kIand = 126, kLxor = 131,
    kIinc = 132, kI2l = 133, kI2s = 147, kLcmp = 148, kFcmpl = 149, kFcmpg = 150, kDcmpl = 151, kDcmpg = 152,
    kIfeq = 153, kIfle = 158, kIfIcmpeq = 159, kIfIcmple = 164, kIfAcmpeq = 165, kIfAcmpne = 166,
    kGoto = 167, kJsr = 168, kRet = 169, kTableswitch = 170, kLookupswitch = 171,
    kIreturn = 172, kAreturn = 176, kReturn = 177,
    kGetstatic = 178, kPutstatic = 179, kGetfield = 180, kPutfield = 181,
    kInvokevirtual = 182, kInvokespecial = 183, kInvokestatic = 184, kInvokeinterface = 185, kInvokedynamic = 186,
    kNew = 187, kNewarray = 188, kAnewarray = 189, kArraylength = 190, kAthrow = 191,
    kCheckcast = 192, kInstanceof = 193, kMonitorenter = 194, kMonitorexit = 195, kWide = 196,
    kMultianewarray = 197, kIfnull = 198, kIfnonnull = 199, kGotoW = 200, kJsrW = 201,
};
// clang-format on
}  // namespace jvm

struct SwitchCase {
    int32_t key;
    int64_t target;
};

// One decoded bytecode. The short and wide forms of an opcode are given as its plain form.
struct Bytecode {
    uint8_t opcode = jvm::kNop;
    int offset = 0;
    int next = 0;
    // A local, a constant's index or an immediate value; then an increment or a count of dimensions.
    int32_t operand = 0;
    int32_t extra = 0;
    // Where it jumps, which for a switch is the default.
    bool jumps = false;
    int64_t target = 0;
    std::vector<SwitchCase> cases;
};

// Throws VerifyError if the bytecode is unknown or cut short.
Bytecode decodeBytecode(ByteView code, int offset);

}  // namespace softkey::vm
