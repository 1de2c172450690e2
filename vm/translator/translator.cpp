#include "vm/translator/translator.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "vm/translator/block_builder.h"

namespace softkey::vm {
namespace {

// In the order in which opcodes list types: int, long, float, double, reference, byte, char, short.
constexpr ValueType kTypes[] = {kNarrow, kWide, kNarrow, kWide, kObject, kNarrow, kNarrow, kNarrow};
enum NumberType { kInt, kLong, kFloat, kDouble };
// In the order of the if opcodes.
enum Condition { kEqual, kNotEqual, kLess, kNotLess, kNotAtMost, kAtMost };

std::string describe(const ClassFile& file, const MemberInfo& method) {
    return fmt::format("{}.{}{}", dotted(file.name), method.name, method.descriptor);
}

std::vector<ValueType> argumentTypes(const MethodType& type, bool isStatic) {
    std::vector<ValueType> types;
    if (!isStatic) types.push_back(kObject);
    for (const std::string_view parameter : type.parameters) types.push_back(ValueType::of(parameter));
    return types;
}

// The form of an integer operation that has its right operand in the instruction, or Op::Fail.
Op immediateFormOf(Op op, int32_t value) {
    switch (op) {
        case Op::AddInt:
        case Op::SubtractInt: return Op::AddImmediate;
        case Op::MultiplyInt: return Op::MultiplyImmediate;
        case Op::DivideInt: return value > 0 ? Op::DivideImmediate : Op::Fail;
        case Op::RemainderInt: return value > 0 ? Op::RemainderImmediate : Op::Fail;
        case Op::AndInt: return Op::AndImmediate;
        case Op::OrInt: return Op::OrImmediate;
        case Op::XorInt: return Op::XorImmediate;
        case Op::ShiftLeftInt... Op::ShiftUnsignedLong:
            return Op::ShiftLeftImmediateInt + (static_cast<int>(op) - static_cast<int>(Op::ShiftLeftInt));
        default: return Op::Fail;
    }
}

bool isCommutative(Op op) {
    return op == Op::AddInt || op == Op::MultiplyInt || op == Op::AndInt || op == Op::OrInt || op == Op::XorInt;
}

class BlockTranslator {
public:
    BlockTranslator(FlowGraph& graph, const ClassFile& file, const MemberInfo& method, Probes probes,
                    std::span<const Kind> entry)
        : graph_(graph), file_(file), method_(method), probes_(probes), out_(graph, method, entry) {}

    Block translateFrom(int offset) {
        now_.next = offset;
        try {
            do {
                out_.moveTo(now_.next);
                out_.noteStop({Place::Stage::Before, now_.next});
                decode();
                if (probes_ == Probes::With) probe();
                step();
            } while (!ended_ && !graph_.startsBlock(now_.next));
            if (!ended_) {
                out_.noteStop({Place::Stage::After, out_.offset()});
                out_.fallInto(now_.next);
            }
        } catch (const JavaError& error) {
            out_.fail({error.className(), fmt::format("{}: {}", describe(file_, method_), error.what())});
        }
        return std::move(out_.block());
    }

    std::optional<Stop> findStop(const Block& block, const StopFilter& filter) {
        out_.watchFor(filter, block.start);
        translateFrom(block.offset);
        return std::move(out_.stop());
    }

private:
    void decode() { now_ = decodeBytecode(method_.bytecode, now_.next); }

    // It starts armed, so that the debugger hears of each method as that first runs.
    void probe() {
        if (out_.canRedirect() && now_.opcode >= jvm::kIstore && now_.opcode <= jvm::kAstore) return;
        Instruction instruction{Op::Probe};
        instruction.x = 1;
        out_.emit(instruction);
    }

    void step() {
        using namespace jvm;
        const int opcode = now_.opcode;
        switch (opcode) {
            case kNop: return;
            case kAconstNull: return out_.pushConstant(Kind::Reference, 0);
            case kSipush: return out_.pushConstant(Kind::Number, now_.operand);
            case kLconst0 ... kLconst1: return out_.pushWideConstant(opcode - kLconst0);
            case kFconst0 ... kFconst2:
                return out_.pushConstant(Kind::Number, std::bit_cast<Slot>(static_cast<float>(opcode - kFconst0)));
            case kDconst0 ... kDconst1:
                return out_.pushWideConstant(std::bit_cast<uint64_t>(static_cast<double>(opcode - kDconst0)));
            case kLdc: return loadConstant();
            case kIload ... kAload: return out_.load(now_.operand, kTypes[opcode - kIload]);
            case kIstore ... kAstore: return out_.store(now_.operand, kTypes[opcode - kIstore]);
            case kIinc: return out_.increment(now_.operand, now_.extra);
            case kIaload ... kSaload: return loadElement(opcode - kIaload);
            case kIastore ... kSastore: return storeElement(opcode - kIastore);
            case kPop ... kPop2: return out_.drop(opcode - kPop + 1);
            case kDup ... kDup2X2: return out_.duplicate((opcode - kDup) / 3 + 1, (opcode - kDup) % 3);
            case kSwap: out_.duplicate(1, 1); return out_.drop(1);
            case kIadd ... kDrem: return binary(kTypes[(opcode - kIadd) % 4], kTypes[(opcode - kIadd) % 4]);
            case kIneg ... kDneg: return unary(arithmeticOp(), kTypes[opcode - kIneg], kTypes[opcode - kIneg]);
            case kIshl ... kLushr: return binary(kTypes[(opcode - kIshl) % 2], kNarrow);
            case kIand ... kLxor: return binary(kTypes[(opcode - kIand) % 2], kTypes[(opcode - kIand) % 2]);
            case kI2l ... kI2s: return convert(opcode - kI2l);
            case kLcmp: return compare(kLong, 0);
            case kFcmpl ... kDcmpg: return compare(opcode < kDcmpl ? kFloat : kDouble, (opcode - kFcmpl) % 2 ? 1 : -1);
            case kIfeq ... kIfle: return branchOnImmediate(opcode - kIfeq, kNarrow, 0);
            case kIfIcmpeq ... kIfIcmple: return branchOnInts(opcode - kIfIcmpeq);
            case kIfAcmpeq ... kIfAcmpne: return branchOnPair(opcode - kIfAcmpeq, kInt, kObject, false);
            case kIfnull ... kIfnonnull: return branchOnImmediate(opcode - kIfnull, kObject, 0);
            case kGoto: return jumpTo(now_.target);
            case kJsr:
                out_.pushConstant(static_cast<Kind>(static_cast<int>(Kind::FirstReturnAddress) + now_.next), 0);
                return jumpTo(now_.target);
            case kRet: return jumpTo(out_.takeReturnAddress(now_.operand));
            case kTableswitch ... kLookupswitch: return switchOnInt();
            case kIreturn ... kAreturn: return returnValue(kTypes[opcode - kIreturn]);
            case kReturn: return returnValue({Kind::Number, 0});
            case kGetstatic ... kPutfield: return accessField();
            case kInvokevirtual ... kInvokeinterface: return invoke();
            case kNew: return produceChecked({Op::Resolve}, kObject);
            case kNewarray ... kAnewarray: return produceChecked({Op::Resolve, 0, out_.pop(kNarrow)}, kObject);
            case kMultianewarray: return newMultiArray();
            case kArraylength: return produceChecked({Op::ArrayLength, 0, out_.pop(kObject)}, kNarrow);
            case kCheckcast: return produceChecked({Op::Resolve, 0, out_.pop(kObject)}, kObject);
            case kInstanceof: return produceChecked({Op::Resolve, 0, out_.pop(kObject)}, kNarrow);
            case kAthrow: ended_ = true; return emitChecked({Op::Throw, 0, out_.pop(kObject)});
            case kMonitorenter: return emitChecked({Op::Lock, 0, out_.pop(kObject)});
            case kMonitorexit: return emitChecked({Op::Unlock, 0, out_.pop(kObject)});
            default: throw VerifyError("invokedynamic is not part of CLDC; write a class in place of the lambda");
        }
    }

    void emitChecked(Instruction instruction) {
        out_.mayThrow();
        out_.emit(instruction);
    }

    void produceChecked(Instruction instruction, ValueType type) {
        out_.mayThrow();
        out_.produce(instruction, type);
    }

    void loadConstant() {
        const Constant& constant = file_.constant(now_.operand);
        switch (constant.tag) {
            case ConstantTag::Integer:
            case ConstantTag::Float: return out_.pushConstant(Kind::Number, constant.bits);
            case ConstantTag::Long:
            case ConstantTag::Double: return out_.pushWideConstant(constant.bits);
            case ConstantTag::String:
            case ConstantTag::Class: return produceChecked({Op::Resolve}, kObject);
            default: throw VerifyError("ldc names a constant that cannot be loaded");
        }
    }

    void loadElement(int type) {
        const uint16_t index = out_.pop(kNarrow);
        produceChecked({Op::LoadInt + type, 0, out_.pop(kObject), index}, kTypes[type]);
    }

    void storeElement(int type) {
        const uint16_t value = out_.pop(kTypes[type]);
        const uint16_t index = out_.pop(kNarrow);
        emitChecked({Op::StoreInt + type, value, out_.pop(kObject), index});
    }

    Op arithmeticOp() const { return Op::AddInt + (now_.opcode - jvm::kIadd); }

    void unary(Op op, ValueType from, ValueType to) { out_.produce({op, 0, out_.pop(from)}, to); }

    void convert(int index) {
        constexpr int kResults[] = {kLong,   kFloat, kDouble, kInt,   kFloat, kDouble, kInt, kLong,
                                    kDouble, kInt,   kLong,   kFloat, kInt,   kInt,    kInt};
        unary(Op::IntToLong + index, kTypes[index / 3 % 4], kTypes[kResults[index]]);
    }

    void binary(ValueType left, ValueType right) {
        const Op op = arithmeticOp();
        const std::optional<int32_t> constant = out_.constantBelow(0);
        if (constant && immediateFormOf(op, *constant) != Op::Fail) {
            out_.drop(1);
            return withImmediate(op, out_.pop(left), *constant, left);
        }
        const uint16_t second = out_.pop(right);
        if (const auto first = isCommutative(op) ? out_.constantBelow(0) : std::nullopt) {
            out_.drop(1);
            return withImmediate(op, second, *first, left);
        }
        const uint16_t first = out_.pop(left);
        if (op >= Op::DivideInt && op <= Op::RemainderLong) out_.mayThrow();
        out_.produce({op, 0, first, second}, left);
    }

    void withImmediate(Op op, uint16_t operand, int32_t value, ValueType type) {
        Instruction instruction{immediateFormOf(op, value), 0, operand};
        instruction.x = op == Op::SubtractInt ? static_cast<int32_t>(-static_cast<uint32_t>(value)) : value;
        out_.produce(instruction, type);
    }

    void compare(NumberType type, int answerForNan) {
        const bool feedsBranch = now_.next < std::ssize(method_.bytecode) && !graph_.startsBlock(now_.next) &&
                                 method_.bytecode[now_.next] >= jvm::kIfeq && method_.bytecode[now_.next] <= jvm::kIfle;
        if (feedsBranch) {
            out_.moveTo(now_.next);
            decode();
            // Where NaN counts as less, `a < b` is `!(b <= a)`, and so on.
            constexpr int kMirrored[] = {kEqual, kNotEqual, kNotAtMost, kAtMost, kLess, kNotLess};
            const int condition = now_.opcode - jvm::kIfeq;
            const bool mirror = answerForNan < 0;
            return branchOnPair(mirror ? kMirrored[condition] : condition, type, kTypes[type], mirror);
        }
        const uint16_t second = out_.pop(kTypes[type]);
        Instruction instruction{Op::CompareLong + (type - kLong), 0, out_.pop(kTypes[type]), second};
        instruction.x = answerForNan;
        out_.produce(instruction, kNarrow);
    }

    void branch(Instruction instruction) {
        out_.flush();
        out_.jump(instruction, now_.target, now_.next);
        out_.fallInto(now_.next);
        ended_ = true;
    }

    void branchOnImmediate(int condition, ValueType type, int32_t value) {
        Instruction instruction{Op::IfEqualImmediate + condition, out_.pop(type)};
        instruction.setImmediate(value);
        branch(instruction);
    }

    void branchOnInts(int condition) {
        const std::optional<int32_t> constant = out_.constantBelow(0);
        if (!constant) return branchOnPair(condition, kInt, kNarrow, false);
        out_.drop(1);
        branchOnImmediate(condition, kNarrow, *constant);
    }

    void branchOnPair(int condition, NumberType number, ValueType type, bool swapped) {
        const uint16_t second = out_.pop(type);
        const uint16_t first = out_.pop(type);
        branch({Op::IfEqualInt + (condition * 4 + number), swapped ? second : first, swapped ? first : second});
    }

    void jumpTo(int64_t target) {
        out_.flush();
        out_.jump({Op::Jump}, target, now_.next);
        ended_ = true;
    }

    void switchOnInt() {
        std::ranges::stable_sort(now_.cases, {}, &SwitchCase::key);
        Instruction head{now_.opcode == jvm::kTableswitch ? Op::TableSwitch : Op::LookupSwitch, out_.pop(kNarrow)};
        head.x = now_.cases.empty() ? 0 : now_.cases.front().key;
        head.y = static_cast<int32_t>(now_.cases.size());
        out_.flush();
        out_.emit(head);
        for (const SwitchCase& each : now_.cases) {
            Instruction jump{Op::Jump};
            jump.setImmediate(each.key);
            out_.jump(jump, each.target, now_.next);
        }
        jumpTo(now_.target);
    }

    void returnValue(ValueType type) {
        graph_.spend(method_.descriptor.size());
        if (type != ValueType::of(parseMethodType(method_.descriptor).result)) {
            throw VerifyError("the result is of the wrong kind");
        }
        Instruction instruction{Op::Return + type.width};
        if (type.width > 0) instruction.a = out_.pop(type);
        instruction.y = out_.position() + 1;
        if (method_.access.isSynchronized()) out_.emit({Op::UnlockMethod});
        out_.emit(instruction);
        ended_ = true;
    }

    void accessField() {
        const std::string_view descriptor = file_.member(now_.operand).descriptor;
        graph_.spend(descriptor.size());
        checkFieldType(descriptor);
        const ValueType type = ValueType::of(descriptor);
        const bool writes = now_.opcode == jvm::kPutstatic || now_.opcode == jvm::kPutfield;
        Instruction instruction{Op::Resolve};
        if (writes) instruction.a = out_.pop(type);
        if (now_.opcode >= jvm::kGetfield) {
            instruction.x = out_.kindBelow(0) == Kind::This;
            instruction.b = out_.pop(kObject);
        }
        return writes ? emitChecked(instruction) : produceChecked(instruction, type);
    }

    void invoke() {
        const std::string_view descriptor = file_.member(now_.operand).descriptor;
        graph_.spend(descriptor.size());
        const MethodType type = parseMethodType(descriptor);
        const bool isStatic = now_.opcode == jvm::kInvokestatic;
        int parameterSlots = 0;
        for (const std::string_view parameter : type.parameters) parameterSlots += slotsOf(parameter);
        Instruction instruction{Op::Resolve};
        instruction.x = !isStatic && out_.kindBelow(parameterSlots) == Kind::This;
        instruction.b = out_.popRun(argumentTypes(type, isStatic));
        instruction.c = out_.position() + 1;
        out_.mayThrow();
        out_.call(instruction, ValueType::of(type.result));
    }

    void newMultiArray() {
        if (now_.extra == 0) throw VerifyError("an array has no dimensions");
        const uint16_t lengths = out_.popRun(std::vector<ValueType>(now_.extra, kNarrow));
        produceChecked({Op::Resolve, 0, lengths, static_cast<uint16_t>(now_.extra)}, kObject);
    }

    FlowGraph& graph_;
    const ClassFile& file_;
    const MemberInfo& method_;
    const Probes probes_;
    BlockBuilder out_;
    Bytecode now_;
    bool ended_ = false;
};

std::vector<Kind> kindsOnEntry(const MemberInfo& method) {
    std::vector<Kind> kinds;
    for (const ValueType type : argumentTypes(parseMethodType(method.descriptor), method.access.isStatic())) {
        kinds.insert(kinds.end(), type.width, type.kind);
    }
    if (!method.access.isStatic()) kinds[0] = Kind::This;
    if (kinds.size() > method.localCount) throw MethodRefused{"the arguments do not fit in the locals"};
    kinds.resize(method.localCount, Kind::Unusable);
    return kinds;
}

// A thread's clock depends on the position at which it stands, so a probe takes that of the instruction behind it.
void hideProbesFromClock(Code& code) {
    for (size_t index = code.instructions.size(); index-- > 1;) {
        if (code.instructions[index - 1].op == Op::Probe) code.sites[index - 1].position = code.sites[index].position;
    }
}

Code translateAll(FlowGraph& graph, const ClassFile& file, const MemberInfo& method, Probes probes) {
    BlockBuilder prologue(graph, method, kindsOnEntry(method));
    Instruction lock{Op::LockMethod};
    lock.x = method.access.isStatic();
    if (method.access.isSynchronized()) prologue.emit(lock);
    prologue.fallInto(0);
    for (int index = graph.takePending(); index != Block::kNone; index = graph.takePending()) {
        BlockTranslator translator(graph, file, method, probes, graph.block(index).entry);
        Block translated = translator.translateFrom(graph.block(index).offset);
        graph.block(index).code = std::move(translated.code);
        graph.block(index).fallsInto = translated.fallsInto;
    }
    Code code = graph.join(std::move(prologue.block()));
    if (probes == Probes::With) hideProbesFromClock(code);
    return code;
}

}  // namespace

Code translate(const ClassFile& file, const MemberInfo& method, Probes probes) {
    try {
        FlowGraph graph(method);
        return translateAll(graph, file, method, probes);
    } catch (const MethodRefused& refusal) {
        Code code;
        code.instructions.push_back({Op::Fail});
        code.sites.emplace_back();
        // The VM gives its own methods their receiver without looking.
        code.registerCount = 1;
        code.work = FlowGraph::kMaxWork;
        code.failures.push_back(VerifyError(fmt::format("{}: {}", describe(file, method), refusal.reason)));
        return code;
    }
}

std::vector<Stop> findStops(const ClassFile& file, const MemberInfo& method, Probes probes, const StopFilter& filter) {
    std::vector<Stop> stops;
    const bool wantsEntry = filter({}, 0);
    bool isTranslated = false;
    try {
        FlowGraph graph(method);
        translateAll(graph, file, method, probes);
        isTranslated = true;
        if (wantsEntry && method.access.isSynchronized()) {
            BlockBuilder prologue(graph, method, kindsOnEntry(method));
            prologue.watchFor(filter, 0);
            prologue.noteStop({});
            stops.push_back(std::move(prologue.stop().value()));
        }
        for (const Block* block : graph.revisit()) {
            std::optional<Stop> stop =
                BlockTranslator(graph, file, method, probes, block->entry).findStop(*block, filter);
            if (stop) stops.push_back(std::move(*stop));
        }
    } catch (const MethodRefused&) {
        // A refused method is one instruction, which reads no register.
        stops.assign(wantsEntry && !isTranslated, {});
    }
    return stops;
}

}  // namespace softkey::vm
