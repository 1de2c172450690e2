#pragma once

// What each plain instruction of vm/translator/opcodes.h does. Jump alone has no step, since all that it does is jump.

#include "vm/interpreter/arithmetic.h"
#include "vm/interpreter/cpu.h"

namespace softkey::vm {

template <Op kOp>
Flow step(Cpu& cpu);

constexpr Flow jumpIf(bool condition) {
    return condition ? Flow::Jump : Flow::Next;
}

// clang-format off
#define STEP(Name) template <> [[gnu::always_inline]] inline Flow step<Op::Name>(Cpu& cpu)

// ---- Moves and constants ----

STEP(Move) {
    return cpu.set<Slot>(cpu.b<Slot>());
}
STEP(Move2) {
    cpu.fp[cpu.ip->a] = cpu.fp[cpu.ip->b];
    cpu.fp[cpu.ip->c] = cpu.fp[cpu.ip->pairs[0]];
    return Flow::Next;
}
STEP(Move3) {
    cpu.fp[cpu.ip->a] = cpu.fp[cpu.ip->b];
    cpu.fp[cpu.ip->c] = cpu.fp[cpu.ip->pairs[0]];
    cpu.fp[cpu.ip->pairs[1]] = cpu.fp[cpu.ip->pairs[2]];
    return Flow::Next;
}
STEP(Constant32) { return cpu.set<int32_t>(cpu.ip->x); }
STEP(Constant64) { return cpu.set<uint64_t>(cpu.ip->bits); }

// ---- Arithmetic ----

// Java's integers wrap around, as unsigned ones do in C++.
STEP(AddInt)       { return cpu.set<uint32_t>(cpu.b<uint32_t>() + cpu.c<uint32_t>()); }
STEP(SubtractInt)  { return cpu.set<uint32_t>(cpu.b<uint32_t>() - cpu.c<uint32_t>()); }
STEP(MultiplyInt)  { return cpu.set<uint32_t>(cpu.b<uint32_t>() * cpu.c<uint32_t>()); }
STEP(AndInt)       { return cpu.set<uint32_t>(cpu.b<uint32_t>() & cpu.c<uint32_t>()); }
STEP(OrInt)        { return cpu.set<uint32_t>(cpu.b<uint32_t>() | cpu.c<uint32_t>()); }
STEP(XorInt)       { return cpu.set<uint32_t>(cpu.b<uint32_t>() ^ cpu.c<uint32_t>()); }
STEP(NegateInt)    { return cpu.set<uint32_t>(-cpu.b<uint32_t>()); }
STEP(AddLong)      { return cpu.set<uint64_t>(cpu.b<uint64_t>() + cpu.c<uint64_t>()); }
STEP(SubtractLong) { return cpu.set<uint64_t>(cpu.b<uint64_t>() - cpu.c<uint64_t>()); }
STEP(MultiplyLong) { return cpu.set<uint64_t>(cpu.b<uint64_t>() * cpu.c<uint64_t>()); }
STEP(AndLong)      { return cpu.set<uint64_t>(cpu.b<uint64_t>() & cpu.c<uint64_t>()); }
STEP(OrLong)       { return cpu.set<uint64_t>(cpu.b<uint64_t>() | cpu.c<uint64_t>()); }
STEP(XorLong)      { return cpu.set<uint64_t>(cpu.b<uint64_t>() ^ cpu.c<uint64_t>()); }
STEP(NegateLong)   { return cpu.set<uint64_t>(-cpu.b<uint64_t>()); }

STEP(DivideInt)     { return cpu.divide<int32_t>(); }
STEP(RemainderInt)  { return cpu.takeRemainder<int32_t>(); }
STEP(DivideLong)    { return cpu.divide<int64_t>(); }
STEP(RemainderLong) { return cpu.takeRemainder<int64_t>(); }

// An immediate divisor is always positive.
STEP(AddImmediate)       { return cpu.set<uint32_t>(cpu.b<uint32_t>() + cpu.ip->x); }
STEP(MultiplyImmediate)  { return cpu.set<uint32_t>(cpu.b<uint32_t>() * cpu.ip->x); }
STEP(DivideImmediate)    { return cpu.set<int32_t>(cpu.b<int32_t>() / cpu.ip->x); }
STEP(RemainderImmediate) { return cpu.set<int32_t>(cpu.b<int32_t>() % cpu.ip->x); }
STEP(AndImmediate)       { return cpu.set<uint32_t>(cpu.b<uint32_t>() & cpu.ip->x); }
STEP(OrImmediate)        { return cpu.set<uint32_t>(cpu.b<uint32_t>() | cpu.ip->x); }
STEP(XorImmediate)       { return cpu.set<uint32_t>(cpu.b<uint32_t>() ^ cpu.ip->x); }

STEP(ShiftLeftInt)               { return cpu.set<uint32_t>(cpu.b<uint32_t>() << (cpu.c<Slot>() & 31)); }
STEP(ShiftLeftLong)              { return cpu.set<uint64_t>(cpu.b<uint64_t>() << (cpu.c<Slot>() & 63)); }
STEP(ShiftRightInt)              { return cpu.set<int32_t>(cpu.b<int32_t>() >> (cpu.c<Slot>() & 31)); }
STEP(ShiftRightLong)             { return cpu.set<int64_t>(cpu.b<int64_t>() >> (cpu.c<Slot>() & 63)); }
STEP(ShiftUnsignedInt)           { return cpu.set<uint32_t>(cpu.b<uint32_t>() >> (cpu.c<Slot>() & 31)); }
STEP(ShiftUnsignedLong)          { return cpu.set<uint64_t>(cpu.b<uint64_t>() >> (cpu.c<Slot>() & 63)); }
STEP(ShiftLeftImmediateInt)      { return cpu.set<uint32_t>(cpu.b<uint32_t>() << (cpu.ip->x & 31)); }
STEP(ShiftLeftImmediateLong)     { return cpu.set<uint64_t>(cpu.b<uint64_t>() << (cpu.ip->x & 63)); }
STEP(ShiftRightImmediateInt)     { return cpu.set<int32_t>(cpu.b<int32_t>() >> (cpu.ip->x & 31)); }
STEP(ShiftRightImmediateLong)    { return cpu.set<int64_t>(cpu.b<int64_t>() >> (cpu.ip->x & 63)); }
STEP(ShiftUnsignedImmediateInt)  { return cpu.set<uint32_t>(cpu.b<uint32_t>() >> (cpu.ip->x & 31)); }
STEP(ShiftUnsignedImmediateLong) { return cpu.set<uint64_t>(cpu.b<uint64_t>() >> (cpu.ip->x & 63)); }

STEP(AddFloat)        { return cpu.set<float>(cpu.b<float>() + cpu.c<float>()); }
STEP(SubtractFloat)   { return cpu.set<float>(cpu.b<float>() - cpu.c<float>()); }
STEP(MultiplyFloat)   { return cpu.set<float>(cpu.b<float>() * cpu.c<float>()); }
STEP(DivideFloat)     { return cpu.set<float>(cpu.b<float>() / cpu.c<float>()); }
STEP(RemainderFloat)  { return cpu.set<float>(std::fmod(cpu.b<float>(), cpu.c<float>())); }
STEP(NegateFloat)     { return cpu.set<float>(-cpu.b<float>()); }
STEP(AddDouble)       { return cpu.set<double>(cpu.b<double>() + cpu.c<double>()); }
STEP(SubtractDouble)  { return cpu.set<double>(cpu.b<double>() - cpu.c<double>()); }
STEP(MultiplyDouble)  { return cpu.set<double>(cpu.b<double>() * cpu.c<double>()); }
STEP(DivideDouble)    { return cpu.set<double>(cpu.b<double>() / cpu.c<double>()); }
STEP(RemainderDouble) { return cpu.set<double>(std::fmod(cpu.b<double>(), cpu.c<double>())); }
STEP(NegateDouble)    { return cpu.set<double>(-cpu.b<double>()); }

STEP(IntToLong)     { return cpu.set<int64_t>(cpu.b<int32_t>()); }
STEP(IntToFloat)    { return cpu.set<float>(cpu.b<int32_t>()); }
STEP(IntToDouble)   { return cpu.set<double>(cpu.b<int32_t>()); }
STEP(LongToInt)     { return cpu.set<int32_t>(cpu.b<int64_t>()); }
STEP(LongToFloat)   { return cpu.set<float>(cpu.b<int64_t>()); }
STEP(LongToDouble)  { return cpu.set<double>(cpu.b<int64_t>()); }
STEP(FloatToInt)    { return cpu.set<int32_t>(saturated<int32_t>(cpu.b<float>())); }
STEP(FloatToLong)   { return cpu.set<int64_t>(saturated<int64_t>(cpu.b<float>())); }
STEP(FloatToDouble) { return cpu.set<double>(cpu.b<float>()); }
STEP(DoubleToInt)   { return cpu.set<int32_t>(saturated<int32_t>(cpu.b<double>())); }
STEP(DoubleToLong)  { return cpu.set<int64_t>(saturated<int64_t>(cpu.b<double>())); }
STEP(DoubleToFloat) { return cpu.set<float>(cpu.b<double>()); }
STEP(IntToByte)     { return cpu.set<int32_t>(static_cast<int8_t>(cpu.b<Slot>())); }
STEP(IntToChar)     { return cpu.set<int32_t>(static_cast<uint16_t>(cpu.b<Slot>())); }
STEP(IntToShort)    { return cpu.set<int32_t>(static_cast<int16_t>(cpu.b<Slot>())); }

STEP(CompareLong)   { return cpu.set<int32_t>(compared(cpu.b<int64_t>(), cpu.c<int64_t>(), 0)); }
STEP(CompareFloat)  { return cpu.set<int32_t>(compared(cpu.b<float>(), cpu.c<float>(), cpu.ip->x)); }
STEP(CompareDouble) { return cpu.set<int32_t>(compared(cpu.b<double>(), cpu.c<double>(), cpu.ip->x)); }

// ---- Branches ----

STEP(IfEqualInt)     { return jumpIf(cpu.a<int32_t>() == cpu.b<int32_t>()); }
STEP(IfNotEqualInt)  { return jumpIf(cpu.a<int32_t>() != cpu.b<int32_t>()); }
STEP(IfLessInt)      { return jumpIf(cpu.a<int32_t>() < cpu.b<int32_t>()); }
STEP(IfAtMostInt)    { return jumpIf(cpu.a<int32_t>() <= cpu.b<int32_t>()); }
STEP(IfNotLessInt)   { return jumpIf(cpu.a<int32_t>() >= cpu.b<int32_t>()); }
STEP(IfNotAtMostInt) { return jumpIf(cpu.a<int32_t>() > cpu.b<int32_t>()); }

STEP(IfEqualLong)     { return jumpIf(cpu.a<int64_t>() == cpu.b<int64_t>()); }
STEP(IfNotEqualLong)  { return jumpIf(cpu.a<int64_t>() != cpu.b<int64_t>()); }
STEP(IfLessLong)      { return jumpIf(cpu.a<int64_t>() < cpu.b<int64_t>()); }
STEP(IfAtMostLong)    { return jumpIf(cpu.a<int64_t>() <= cpu.b<int64_t>()); }
STEP(IfNotLessLong)   { return jumpIf(cpu.a<int64_t>() >= cpu.b<int64_t>()); }
STEP(IfNotAtMostLong) { return jumpIf(cpu.a<int64_t>() > cpu.b<int64_t>()); }

STEP(IfEqualImmediate)     { return jumpIf(cpu.a<int32_t>() == cpu.ip->immediate()); }
STEP(IfNotEqualImmediate)  { return jumpIf(cpu.a<int32_t>() != cpu.ip->immediate()); }
STEP(IfLessImmediate)      { return jumpIf(cpu.a<int32_t>() < cpu.ip->immediate()); }
STEP(IfAtMostImmediate)    { return jumpIf(cpu.a<int32_t>() <= cpu.ip->immediate()); }
STEP(IfNotLessImmediate)   { return jumpIf(cpu.a<int32_t>() >= cpu.ip->immediate()); }
STEP(IfNotAtMostImmediate) { return jumpIf(cpu.a<int32_t>() > cpu.ip->immediate()); }

// With NaN, "not less" is not the same as "greater or equal".
STEP(IfEqualFloat)     { return jumpIf(cpu.a<float>() == cpu.b<float>()); }
STEP(IfNotEqualFloat)  { return jumpIf(cpu.a<float>() != cpu.b<float>()); }
STEP(IfLessFloat)      { return jumpIf(cpu.a<float>() < cpu.b<float>()); }
STEP(IfAtMostFloat)    { return jumpIf(cpu.a<float>() <= cpu.b<float>()); }
STEP(IfNotLessFloat)   { return jumpIf(!(cpu.a<float>() < cpu.b<float>())); }
STEP(IfNotAtMostFloat) { return jumpIf(!(cpu.a<float>() <= cpu.b<float>())); }

STEP(IfEqualDouble)     { return jumpIf(cpu.a<double>() == cpu.b<double>()); }
STEP(IfNotEqualDouble)  { return jumpIf(cpu.a<double>() != cpu.b<double>()); }
STEP(IfLessDouble)      { return jumpIf(cpu.a<double>() < cpu.b<double>()); }
STEP(IfAtMostDouble)    { return jumpIf(cpu.a<double>() <= cpu.b<double>()); }
STEP(IfNotLessDouble)   { return jumpIf(!(cpu.a<double>() < cpu.b<double>())); }
STEP(IfNotAtMostDouble) { return jumpIf(!(cpu.a<double>() <= cpu.b<double>())); }

// ---- Arrays, fields and types ----

STEP(LoadInt)        { return cpu.loadElement<ElementKind::Int, uint32_t>(); }
STEP(LoadLong)       { return cpu.loadElement<ElementKind::Long, uint64_t>(); }
STEP(LoadFloat)      { return cpu.loadElement<ElementKind::Float, uint32_t>(); }
STEP(LoadDouble)     { return cpu.loadElement<ElementKind::Double, uint64_t>(); }
STEP(LoadByte)       { return cpu.loadElement<ElementKind::Byte, int8_t>(); }
STEP(LoadChar)       { return cpu.loadElement<ElementKind::Char, uint16_t>(); }
STEP(LoadShort)      { return cpu.loadElement<ElementKind::Short, int16_t>(); }
STEP(LoadReference)  { return cpu.loadElement<ElementKind::Reference, Slot>(); }
STEP(StoreInt)       { return cpu.storeElement<ElementKind::Int, uint32_t>(); }
STEP(StoreLong)      { return cpu.storeElement<ElementKind::Long, uint64_t>(); }
STEP(StoreFloat)     { return cpu.storeElement<ElementKind::Float, uint32_t>(); }
STEP(StoreDouble)    { return cpu.storeElement<ElementKind::Double, uint64_t>(); }
STEP(StoreByte)      { return cpu.storeElement<ElementKind::Byte, int8_t>(); }
STEP(StoreChar)      { return cpu.storeElement<ElementKind::Char, uint16_t>(); }
STEP(StoreShort)     { return cpu.storeElement<ElementKind::Short, int16_t>(); }
STEP(StoreReference) { return cpu.storeReference(); }
STEP(ArrayLength)    { return cpu.isArray() ? cpu.set<Slot>(cpu.length(cpu.b<Slot>())) : Flow::Fault; }

STEP(GetField32)    { return cpu.hasField() ? cpu.getField<uint32_t>() : Flow::Fault; }
STEP(GetField64)    { return cpu.hasField() ? cpu.getField<uint64_t>() : Flow::Fault; }
STEP(PutField32)    { return cpu.hasField() ? cpu.putField<uint32_t>() : Flow::Fault; }
STEP(PutField64)    { return cpu.hasField() ? cpu.putField<uint64_t>() : Flow::Fault; }
STEP(GetOwnField32) { return cpu.getField<uint32_t>(); }
STEP(GetOwnField64) { return cpu.getField<uint64_t>(); }
STEP(PutOwnField32) { return cpu.putField<uint32_t>(); }
STEP(PutOwnField64) { return cpu.putField<uint64_t>(); }
STEP(GetStatic32)   { return cpu.getStatic<uint32_t>(); }
STEP(GetStatic64)   { return cpu.getStatic<uint64_t>(); }
STEP(PutStatic32)   { return cpu.putStatic<uint32_t>(); }
STEP(PutStatic64)   { return cpu.putStatic<uint64_t>(); }

STEP(CheckCast)  { return cpu.isInstance() || cpu.classIdOfB() == 0 ? cpu.set<Slot>(cpu.b<Slot>()) : Flow::Fault; }
STEP(InstanceOf) { return cpu.set<Slot>(cpu.isInstance()); }

#undef STEP
// clang-format on

// With the sanitizers' checks in every copy of these, the interpreter would take minutes to compile.
#ifdef SOFTKEY_SANITIZE
#define SOFTKEY_STEP_INLINING gnu::noinline
#else
#define SOFTKEY_STEP_INLINING gnu::always_inline
#endif

// Runs the step of the instruction at `ip`, and moves to the next unless it fails or must jump.
template <Link kLink, Op kOp>
[[SOFTKEY_STEP_INLINING]] inline Flow advance(Cpu& cpu) {
    cpu.beginStep(kLink);
    const Flow flow = step<kOp>(cpu);
    cpu.endStep();
    if (flow == Flow::Next) ++cpu.ip;
    return flow;
}

template <Op kOp>
[[SOFTKEY_STEP_INLINING]] inline bool isBackAtResolver(const Cpu& cpu) {
    return needsResolving(kOp) && cpu.ip->op == Op::Resolve;
}

#undef SOFTKEY_STEP_INLINING

}  // namespace softkey::vm
