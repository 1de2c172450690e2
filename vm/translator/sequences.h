#pragma once

// The sequences of instructions that are fused; see fusion.h. All but the last of each must be plain.
//
// They are those that saved the most work in traces of sixty commercial games and of the benchmark's kernels, with a
// cap on what one program could count for. Each that is longer than a pair occurs in at least two of the games.

#include <cstdint>

namespace softkey::vm {

// How an instruction follows the one before it in a sequence: in any way, or with that one's result as its a, b or c.
// After a Jump comes its target.
enum class Link : uint8_t { Then, ToA, ToB, ToC };

}  // namespace softkey::vm

// clang-format off
#define SOFTKEY_PAIRS(X)                                                                                              \
    X(AddImmediate, Then, GetStatic32) X(AddImmediate, Then, IfLessImmediate) X(AddImmediate, Then, Jump)             \
    X(AddImmediate, Then, Move2) X(AddImmediate, ToA, IfLessImmediate) X(AddImmediate, ToA, IfLessInt)                \
    X(AddImmediate, ToA, PutStatic32) X(AddImmediate, ToC, LoadShort) X(AddInt, Then, AddInt)                         \
    X(AddInt, Then, IfLessInt) X(AddInt, Then, Jump) X(AndImmediate, ToA, IfEqualImmediate)                           \
    X(AndImmediate, ToA, IfNotEqualImmediate) X(AndImmediate, ToB, MultiplyInt) X(AndImmediate, ToB, OrImmediate)     \
    X(AndInt, ToA, IfEqualImmediate) X(AndInt, ToC, LoadInt) X(ArrayLength, ToB, AddImmediate)                        \
    X(ArrayLength, ToB, IfLessInt) X(ArrayLength, ToB, IfNotLessInt) X(Constant32, Then, CallDirect)                  \
    X(Constant32, Then, CallDispatched) X(Constant32, Then, Jump) X(Constant32, Then, MultiplyFloat)                  \
    X(Constant32, Then, NewArray) X(Constant32, Then, Return32) X(Constant32, ToA, PutOwnField32)                     \
    X(Constant32, ToA, PutStatic32) X(Constant32, ToA, StoreShort) X(Constant32, ToB, IfNotLessFloat)                 \
    X(Constant32, ToB, ShiftLeftInt) X(Constant32, ToB, SubtractFloat) X(Constant32, ToB, SubtractInt)                \
    X(Constant32, ToC, LoadInt) X(Constant32, ToC, LoadReference) X(Constant32, ToC, LoadShort)                       \
    X(Constant32, ToC, StoreInt) X(Constant64, Then, CallDirect) X(Constant64, Then, CallDispatched)                  \
    X(Constant64, ToB, IfNotLessLong) X(GetField32, Then, GetField32) X(GetField32, ToA, IfEqualImmediate)            \
    X(GetField32, ToA, IfNotEqualImmediate) X(GetField32, ToA, IfNotEqualInt) X(GetField32, ToB, FloatToInt)          \
    X(GetField32, ToB, IfNotLessInt) X(GetField32, ToB, MultiplyFloat) X(GetOwnField32, Then, AddImmediate)           \
    X(GetOwnField32, Then, AddInt) X(GetOwnField32, Then, CallDispatched) X(GetOwnField32, Then, GetOwnField32)       \
    X(GetOwnField32, Then, LoadReference) X(GetOwnField32, Then, SubtractInt)                                         \
    X(GetOwnField32, ToA, IfAtMostImmediate) X(GetOwnField32, ToA, IfEqualImmediate)                                  \
    X(GetOwnField32, ToA, IfLessImmediate) X(GetOwnField32, ToA, IfNotEqualImmediate)                                 \
    X(GetOwnField32, ToB, ArrayLength) X(GetOwnField32, ToB, GetField32) X(GetOwnField32, ToB, IfLessInt)             \
    X(GetOwnField32, ToB, IfNotLessInt) X(GetOwnField32, ToB, LoadByte) X(GetOwnField32, ToB, LoadInt)                \
    X(GetOwnField32, ToB, LoadReference) X(GetOwnField32, ToB, LoadShort)                                             \
    X(GetOwnField32, ToB, ShiftRightImmediateInt) X(GetOwnField32, ToC, AddInt) X(GetStatic32, Then, AddImmediate)    \
    X(GetStatic32, Then, CallDispatched) X(GetStatic32, Then, GetStatic32) X(GetStatic32, Then, IfNotEqualInt)        \
    X(GetStatic32, Then, SubtractInt) X(GetStatic32, ToA, IfEqualImmediate) X(GetStatic32, ToA, IfNotEqualImmediate)  \
    X(GetStatic32, ToB, GetField32) X(GetStatic32, ToB, IfNotLessInt) X(GetStatic32, ToB, LoadByte)                   \
    X(GetStatic32, ToB, LoadInt) X(GetStatic32, ToB, LoadReference) X(GetStatic32, ToB, LoadShort)                    \
    X(GetStatic32, ToB, Move) X(GetStatic64, Then, SubtractLong) X(GetStatic64, ToA, IfNotLessLong)                   \
    X(GetStatic64, ToB, ShiftRightImmediateLong) X(IfLessImmediate, Then, GetStatic32)                                \
    X(IfLessImmediate, Then, IfLessImmediate) X(IntToByte, ToA, StoreByte) X(IntToLong, ToB, ShiftLeftImmediateLong)  \
    X(IntToLong, ToC, AddLong) X(IntToLong, ToC, MultiplyLong) X(IntToShort, ToA, StoreShort)                         \
    X(Jump, Then, IfEqualImmediate) X(Jump, Then, IfNotLessInt) X(LoadByte, Then, Return32)                           \
    X(LoadByte, ToA, IfNotEqualImmediate) X(LoadByte, ToB, AndImmediate) X(LoadByte, ToC, AddInt)                     \
    X(LoadInt, Then, AddImmediate) X(LoadInt, ToA, IfEqualImmediate) X(LoadInt, ToA, StoreInt)                        \
    X(LoadInt, ToB, AndImmediate) X(LoadInt, ToB, IntToLong) X(LoadInt, ToB, Move)                                    \
    X(LoadReference, ToB, LoadReference) X(LoadShort, ToB, AndImmediate) X(Move, Then, AddImmediate)                  \
    X(Move, Then, CallDirect) X(Move, Then, CallDispatched) X(Move, Then, Constant32)                                 \
    X(Move, Then, IfAtMostImmediate) X(Move, Then, IfEqualImmediate) X(Move, Then, IfLessImmediate)                   \
    X(Move, Then, IfNotEqualImmediate) X(Move2, Then, CallDirect) X(Move2, Then, CallDispatched)                      \
    X(Move3, Then, CallDirect) X(Move3, Then, CallDispatched) X(Move3, Then, Move) X(Move3, Then, Move3)              \
    X(MultiplyFloat, ToC, AddFloat) X(MultiplyImmediate, ToB, AddImmediate) X(MultiplyImmediate, ToB, AddInt)         \
    X(MultiplyInt, Then, AddInt) X(MultiplyInt, ToB, DivideImmediate) X(MultiplyInt, ToC, AddInt)                     \
    X(PutField32, Then, GetField32) X(PutOwnField32, Then, Return) X(ShiftLeftImmediateInt, Then, AddImmediate)       \
    X(ShiftLeftImmediateInt, Then, AddInt) X(ShiftLeftImmediateInt, ToC, OrInt)                                       \
    X(ShiftRightImmediateInt, Then, TableSwitch) X(ShiftRightImmediateInt, ToB, AndImmediate)                         \
    X(ShiftRightImmediateInt, ToC, AddInt) X(ShiftRightImmediateInt, ToC, SubtractInt)                                \
    X(ShiftRightImmediateLong, ToB, LongToInt) X(ShiftUnsignedImmediateInt, ToB, AndImmediate)                        \
    X(StoreInt, Then, Jump)

#define SOFTKEY_TRIPLES(X)                                                                                            \
    X(AddImmediate, Then, ArrayLength, ToB, IfLessInt) X(AddImmediate, Then, Jump, Then, IfNotAtMostInt)              \
    X(AddImmediate, Then, Jump, Then, IfNotLessImmediate) X(AddImmediate, Then, Jump, Then, IfNotLessInt)             \
    X(AddImmediate, Then, Move, Then, CallDispatched) X(AddImmediate, Then, Move2, Then, IfAtMostImmediate)           \
    X(AddImmediate, Then, Move2, Then, IfLessImmediate) X(AddInt, Then, AddImmediate, Then, Jump)                     \
    X(AddInt, Then, AndImmediate, Then, AddInt) X(AndImmediate, Then, Constant32, ToB, SubtractInt)                   \
    X(AndImmediate, Then, LoadByte, Then, AndImmediate) X(Constant32, Then, Constant32, ToC, StoreInt)                \
    X(GetField32, Then, Constant32, ToC, StoreInt) X(GetField32, ToB, SubtractInt, ToA, IfLessImmediate)              \
    X(GetOwnField32, Then, GetField32, Then, AddInt) X(GetOwnField32, Then, GetOwnField32, ToC, AddInt)               \
    X(GetOwnField32, Then, Move, Then, CallDispatched) X(GetOwnField32, ToA, IfEqualImmediate, Then, GetOwnField32)   \
    X(GetOwnField32, ToB, AndImmediate, ToA, IfEqualImmediate) X(GetOwnField32, ToB, ArrayLength, ToB, IfNotLessInt)  \
    X(GetOwnField32, ToB, LoadByte, ToB, AndImmediate) X(GetOwnField32, ToB, LoadReference, ToB, LoadShort)           \
    X(GetOwnField32, ToB, LoadShort, ToB, AddInt) X(GetOwnField32, ToC, AndInt, ToC, LoadInt)                         \
    X(GetStatic32, Then, GetOwnField32, ToC, LoadReference) X(GetStatic32, Then, Move, Then, AddImmediate)            \
    X(GetStatic32, Then, Move, Then, CallDispatched) X(GetStatic32, ToB, AddImmediate, ToA, PutStatic32)              \
    X(GetStatic32, ToB, ArrayLength, ToB, IfNotLessInt) X(GetStatic32, ToB, LoadInt, ToC, AddInt)                     \
    X(GetStatic64, Then, Constant64, ToB, IfNotLessLong) X(GetStatic64, ToB, SubtractLong, ToA, PutStatic64)          \
    X(IfNotLessImmediate, Then, GetOwnField32, ToB, LoadReference)                                                    \
    X(InstanceOf, ToA, IfEqualImmediate, Then, CheckCast) X(IntToLong, Then, IntToLong, ToC, MultiplyLong)            \
    X(IntToLong, ToC, DivideLong, ToB, LongToInt) X(IntToLong, ToC, MultiplyLong, ToC, AddLong)                       \
    X(Jump, Then, AddImmediate, ToA, IfLessImmediate) X(LoadByte, ToB, AndImmediate, Then, Return32)                  \
    X(LoadByte, ToB, AndImmediate, ToC, LoadInt) X(LoadReference, ToB, GetField32, Then, GetField32)                  \
    X(Move, Then, AddImmediate, Then, LoadByte) X(Move, Then, Constant32, Then, CallDispatched)                       \
    X(Move2, Then, Constant32, Then, CallDispatched) X(Move3, Then, Constant32, Then, CallDispatched)                 \
    X(Move3, Then, Move, Then, AddImmediate) X(Move3, Then, Move2, Then, CallDispatched)                              \
    X(MultiplyInt, Then, AddInt, Then, ShiftUnsignedImmediateInt) X(OrInt, ToA, StoreInt, Then, AddImmediate)         \
    X(PutField32, Then, GetField32, Then, GetField32) X(PutOwnField32, Then, PutOwnField32, Then, Return)             \
    X(ShiftRightImmediateLong, ToB, LongToInt, Then, Return32)

#define SOFTKEY_QUADRUPLES(X)                                                                                         \
    X(AddImmediate, Then, GetOwnField32, ToB, ArrayLength, ToB, IfLessInt)                                            \
    X(AndImmediate, ToC, OrInt, ToA, StoreInt, Then, AddImmediate)                                                    \
    X(GetField32, Then, AddImmediate, ToA, PutField32, Then, LoadByte)                                                \
    X(GetOwnField32, Then, GetOwnField32, ToB, ArrayLength, ToB, IfLessInt)                                           \
    X(GetOwnField32, ToB, GetField32, Then, GetField32, ToB, IfNotLessInt)                                            \
    X(LoadByte, ToB, AndImmediate, ToC, OrInt, ToB, IntToShort)                                                       \
    X(Move, Then, AddImmediate, Then, LoadByte, ToB, AndImmediate)                                                    \
    X(Move, Then, AddImmediate, Then, StoreInt, Then, Jump) X(Move3, Then, Move, Then, AddImmediate, ToA, PutField32) \
    X(Move3, Then, Move, Then, AddImmediate, ToA, PutOwnField32)                                                      \
    X(StoreInt, Then, Jump, Then, AddImmediate, ToA, IfLessImmediate)
// clang-format on
