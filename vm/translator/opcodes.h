#pragma once

#include <cstdint>

// The register instructions. Unless a line says otherwise, `a` is the register written, and `b` and `c` those read.
// The translator relies on the order within each family.

// clang-format off
#define SOFTKEY_FOR_NUMBERS(X, Name) X(Name##Int) X(Name##Long) X(Name##Float) X(Name##Double)
#define SOFTKEY_FOR_INTEGERS(X, Name) X(Name##Int) X(Name##Long)
#define SOFTKEY_FOR_ELEMENTS(X, Name) \
    SOFTKEY_FOR_NUMBERS(X, Name) X(Name##Reference) X(Name##Byte) X(Name##Char) X(Name##Short)
#define SOFTKEY_FOR_WIDTHS(X, Name) X(Name##32) X(Name##64)

// A plain instruction does its work, and then goes on to the next, jumps, or fails a check.
#define SOFTKEY_PLAIN_OPCODES(X)                                                                                 \
    X(Move) X(Move2) X(Move3)               /* a = b, then c = pairs[0], then pairs[1] = pairs[2] */             \
    SOFTKEY_FOR_WIDTHS(X, Constant)         /* a = x, or bits */                                                 \
    SOFTKEY_FOR_NUMBERS(X, Add) SOFTKEY_FOR_NUMBERS(X, Subtract) SOFTKEY_FOR_NUMBERS(X, Multiply)                \
    SOFTKEY_FOR_NUMBERS(X, Divide) SOFTKEY_FOR_NUMBERS(X, Remainder) SOFTKEY_FOR_NUMBERS(X, Negate)              \
    SOFTKEY_FOR_INTEGERS(X, ShiftLeft) SOFTKEY_FOR_INTEGERS(X, ShiftRight) SOFTKEY_FOR_INTEGERS(X, ShiftUnsigned)\
    SOFTKEY_FOR_INTEGERS(X, And) SOFTKEY_FOR_INTEGERS(X, Or) SOFTKEY_FOR_INTEGERS(X, Xor)                        \
    /* a = b op x */                                                                                             \
    X(AddImmediate) X(MultiplyImmediate) X(DivideImmediate) X(RemainderImmediate)                                \
    X(AndImmediate) X(OrImmediate) X(XorImmediate)                                                               \
    SOFTKEY_FOR_INTEGERS(X, ShiftLeftImmediate) SOFTKEY_FOR_INTEGERS(X, ShiftRightImmediate)                     \
    SOFTKEY_FOR_INTEGERS(X, ShiftUnsignedImmediate)                                                              \
    X(IntToLong) X(IntToFloat) X(IntToDouble) X(LongToInt) X(LongToFloat) X(LongToDouble)                        \
    X(FloatToInt) X(FloatToLong) X(FloatToDouble) X(DoubleToInt) X(DoubleToLong) X(DoubleToFloat)                \
    X(IntToByte) X(IntToChar) X(IntToShort)                                                                      \
    X(CompareLong) X(CompareFloat) X(CompareDouble)     /* x is the answer for NaN */                            \
    /* These jump x bytes and cost y bytecodes. They compare a with b, or with immediate(). */                   \
    X(Jump)                                                                                                      \
    SOFTKEY_FOR_NUMBERS(X, IfEqual) SOFTKEY_FOR_NUMBERS(X, IfNotEqual)                                           \
    SOFTKEY_FOR_NUMBERS(X, IfLess) SOFTKEY_FOR_NUMBERS(X, IfNotLess)                                             \
    SOFTKEY_FOR_NUMBERS(X, IfNotAtMost) SOFTKEY_FOR_NUMBERS(X, IfAtMost)                                         \
    X(IfEqualImmediate) X(IfNotEqualImmediate) X(IfLessImmediate) X(IfNotLessImmediate)                          \
    X(IfNotAtMostImmediate) X(IfAtMostImmediate)                                                                 \
    SOFTKEY_FOR_ELEMENTS(X, Load)           /* a = b[c] */                                                       \
    SOFTKEY_FOR_ELEMENTS(X, Store)          /* b[c] = a */                                                       \
    X(ArrayLength)                                                                                               \
    /* The field at offset x of b, which must be of class y; c is the class that last passed. */                 \
    SOFTKEY_FOR_WIDTHS(X, GetField) SOFTKEY_FOR_WIDTHS(X, PutField)                                              \
    SOFTKEY_FOR_WIDTHS(X, GetOwnField) SOFTKEY_FOR_WIDTHS(X, PutOwnField)   /* b is proved to be `this` */       \
    SOFTKEY_FOR_WIDTHS(X, GetStatic) SOFTKEY_FOR_WIDTHS(X, PutStatic)                                            \
    X(CheckCast) X(InstanceOf)              /* b against `type`; c is the class that last passed */

#define SOFTKEY_OTHER_OPCODES(X)                                                                                 \
    X(Literal)                              /* a = *global, a string or a class that is made on first use */     \
    X(New) X(NewArray)                      /* of `type`, and length b */                                        \
    X(NewMultiArray)                        /* with c lengths from b on */                                       \
    /* The callee's frame starts at b, and c bytecodes of the caller lie behind. */                              \
    X(CallDirect)                           /* of `method` */                                                    \
    X(CallDispatched)                       /* of selector x, which hashes to y */                               \
    X(Return) SOFTKEY_FOR_WIDTHS(X, Return) /* returns a, at a cost of y */                                      \
    /* y Jumps follow, then the default's. A table starts at key x; a lookup has each key as immediate(). */     \
    X(TableSwitch) X(LookupSwitch)                                                                               \
    X(Resolve)                              /* becomes another instruction, once its constant is looked up */    \
    X(Fail)                                 /* raises the code's failure number x */                             \
    X(Throw) X(Lock) X(Unlock)              /* b */                                                              \
    X(LockMethod) X(UnlockMethod)           /* `this`, or the class if x is not 0 */                             \
    X(Probe)                                /* shows the thread to a debugger, if x is not 0 */

#define SOFTKEY_OPCODES(X) SOFTKEY_PLAIN_OPCODES(X) SOFTKEY_OTHER_OPCODES(X)
// clang-format on

namespace softkey::vm {

// The values past the last name are the fused instructions of fusion.h.
enum class Op : uint16_t {
#define SOFTKEY_ENUMERATE(Name) Name,
    SOFTKEY_OPCODES(SOFTKEY_ENUMERATE)
#undef SOFTKEY_ENUMERATE
};

inline constexpr int kOpCount = static_cast<int>(Op::Probe) + 1;

constexpr bool isPlain(Op op) {
    return op <= Op::InstanceOf;
}
// Whether it starts as Resolve. A restore, or the count of coverage, may turn it back.
constexpr bool needsResolving(Op op) {
    return op >= Op::GetField32 && op <= Op::CallDispatched;
}

// A later member of the same family.
constexpr Op operator+(Op first, int distance) {
    return static_cast<Op>(static_cast<int>(first) + distance);
}

}  // namespace softkey::vm
