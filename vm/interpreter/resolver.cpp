#include "vm/interpreter/resolver.h"

#include "vm/classfile/bytecode.h"
#include "vm/coverage.h"
#include "vm/interpreter/accessors.h"
#include "vm/runtime/machine.h"
#include "vm/translator/fusion.h"

namespace softkey::vm {
namespace {

class Resolver {
public:
    Resolver(Machine& machine, const CallFrame& frame)
        : machine_(machine),
          linker_(machine.linker),
          code_(*frame.method->code),
          from_(*frame.method->owner),
          instruction_(*const_cast<Instruction*>(frame.at)),
          bytecode_(decodeBytecode(frame.method->info->bytecode, frame.site().offset)),
          index_(bytecode_.operand) {}

    std::optional<Op> run() {
        const Op op = resolve();
        if (needsInitialised_) {
            if (!machine_.ensureInitialised(*needsInitialised_)) return std::nullopt;
            if (machine_.initialisationOf(*needsInitialised_).stage != Initialisation::Stage::Done) return op;
            machine_.assumeInitialised.push_back({&code_, &instruction_, needsInitialised_});
        }
        machine_.codeReached += !from_.isLibrary && instruction_.op != op;
        instruction_.op = op;
        fuseAround(code_.instructions, instruction_);
        return instruction_.op;
    }

private:
    Op resolve() {
        using namespace jvm;
        switch (bytecode_.opcode) {
            case kLdc: return literal();
            case kGetstatic: return staticField(Op::GetStatic32);
            case kPutstatic: return staticField(Op::PutStatic32);
            case kGetfield: return instanceField(Op::GetField32, Op::GetOwnField32);
            case kPutfield: return instanceField(Op::PutField32, Op::PutOwnField32);
            case kInvokestatic: return staticCall();
            case kInvokespecial: return instanceCall(linker_.resolveSpecial(from_, index_), true);
            case kInvokevirtual:
            case kInvokeinterface: return instanceCall(linker_.resolveMethod(from_, index_), false);
            case kNew: return newObject();
            case kNewarray: return newPrimitiveArray();
            case kAnewarray: instruction_.type = &machine_.classes.arrayOf(namedClass()); return Op::NewArray;
            case kMultianewarray: return newMultiArray();
            default:
                instruction_.type = &namedClass();
                instruction_.c = instruction_.type->id;
                return bytecode_.opcode == kCheckcast ? Op::CheckCast : Op::InstanceOf;
        }
    }

    Class& namedClass() { return linker_.resolveClass(from_, index_); }

    // The translator leaves this hint in an instruction that it has not resolved.
    bool receiverIsThis() const { return instruction_.x != 0; }

    static void requireStatic(const Member& member, bool wanted) {
        if (member.access().isStatic() == wanted) return;
        throw IncompatibleClassError(member.fullName() + (wanted ? " is not static" : " is static"));
    }

    void requireWritable(const Field& field) const {
        const bool writes = bytecode_.opcode == jvm::kPutstatic || bytecode_.opcode == jvm::kPutfield;
        if (writes && field.access().isFinal() && field.owner->isLibrary && !from_.isLibrary) {
            throw JavaError("java/lang/IllegalAccessError", field.fullName() + " is final");
        }
    }

    Op literal() {
        if (from_.file->constant(index_).tag == ConstantTag::String) {
            instruction_.global = machine_.internSlotOf(from_, index_);
        } else {
            machine_.mirrorOf(namedClass());
            instruction_.global = namedClass().mirror;
        }
        return Op::Literal;
    }

    Op staticField(Op narrow) {
        const Field& field = linker_.resolveField(from_, index_);
        requireStatic(field, true);
        requireWritable(field);
        needsInitialised_ = field.owner;
        instruction_.global = field.global;
        return narrow + (slotsOf(field.info->descriptor) - 1);
    }

    Op instanceField(Op checked, Op proved) {
        const Field& field = linker_.resolveField(from_, index_);
        requireStatic(field, false);
        requireWritable(field);
        const Op narrow = receiverIsThis() && from_.extends(*field.owner) ? proved : checked;
        instruction_.x = static_cast<int32_t>(field.offset);
        instruction_.y = instruction_.c = field.owner->id;
        return narrow + (slotsOf(field.info->descriptor) - 1);
    }

    Op staticCall() {
        Method& method = linker_.resolveMethod(from_, index_);
        requireStatic(method, true);
        needsInitialised_ = method.owner;
        instruction_.method = &method;
        return Op::CallDirect;
    }

    Op instanceCall(Method& method, bool special) {
        requireStatic(method, false);
        // A game for an older phone may redefine what has since become final. The library keeps its own.
        const bool exact = special || method.access().isPrivate() ||
                           (method.owner->isLibrary && (method.access().isFinal() || method.owner->access.isFinal()));
        if (exact && receiverIsThis() && from_.extends(*method.owner)) {
            instruction_.method = &method;
            return Op::CallDirect;
        }
        instruction_.x = DispatchCache::selectorOf(method, exact);
        instruction_.y = DispatchCache::hashOf(instruction_.x);
        return Op::CallDispatched;
    }

    Op newObject() {
        Class& type = namedClass();
        if (type.isArray() || type.access.isAbstract() || type.access.isInterface()) {
            throw JavaError("java/lang/InstantiationError", dotted(type.name));
        }
        needsInitialised_ = instruction_.type = &type;
        return Op::New;
    }

    Op newPrimitiveArray() {
        constexpr unsigned kBooleanCode = 4;
        constexpr unsigned kLongCode = 11;
        if (index_ < kBooleanCode || index_ > kLongCode) throw VerifyError("newarray names no type");
        instruction_.type = &machine_.classes.arrayOf(static_cast<ElementKind>(index_ - kBooleanCode + 1));
        return Op::NewArray;
    }

    Op newMultiArray() {
        Class& type = namedClass();
        if (!type.isArray() || type.name.find_first_not_of('[') < instruction_.c) {
            throw VerifyError("multianewarray has more lengths than dimensions");
        }
        instruction_.type = &type;
        return Op::NewMultiArray;
    }

    Machine& machine_;
    Linker& linker_;
    Code& code_;
    Class& from_;
    Instruction& instruction_;
    const Bytecode bytecode_;
    const unsigned index_;
    Class* needsInitialised_ = nullptr;
};

}  // namespace

std::optional<Op> resolveInstruction(Machine& machine) {
    const CallFrame& frame = *machine.thread().stack.top;
    Method& method = *frame.method;
    const bool isFirst = frame.at == method.entry;
    auto& instruction = *const_cast<Instruction*>(frame.at);
    Coverage* const coverage = method.owner->isLibrary ? nullptr : machine.vm.findService<Coverage>();
    if (const std::optional<Op> held = coverage ? coverage->resume(*method.code, instruction) : std::nullopt)
        return held;
    const std::optional<Op> op = Resolver(machine, frame).run();
    if (coverage && instruction.op != Op::Resolve) coverage->noteResolved(*method.code, instruction);
    if (isFirst) method.accessor = accessorOf(method.code->instructions);
    return op;
}

}  // namespace softkey::vm
