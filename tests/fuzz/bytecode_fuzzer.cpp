// Takes the input as the choices of a generator of methods, which mix up numbers, references and classes. They run with
// a collection at every chance.

#include <random>

#include "tests/fuzz/fuzz_target.h"
#include "tests/fuzz/method_generator.h"
#include "tests/fuzz/rerun.h"
#include "tests/support/bare_vm.h"

namespace softkey::fuzz {
namespace {

using namespace testing;
using namespace vm::jvm;

const std::string kObject = "Ljava/lang/Object;";
const std::string kSignature = "(J" + kObject + ")" + kObject;
const std::pair<std::string, std::string> kFieldKinds[] = {{"I", "I"}, {"J", "Jj"}, {kObject, "A"}, {"[I", "A"}};

uint8_t after(uint8_t opcode, size_t steps) {
    return opcode + steps;
}

void addPlainOperations(std::vector<Operation>& all) {
    const std::string elements[] = {"I", "Jj", "F", "Dd", "A", "I", "I", "I"};
    for (size_t kind = 0; kind < std::size(elements); ++kind) {
        all.push_back({{kIconst0, after(kIaload, kind)}, "A", elements[kind]});
        all.push_back({{after(kIastore, kind)}, "AI" + elements[kind], ""});
        all.push_back({{kIconst5, kNewarray, after(4, kind)}, "", "A"});
    }
    all.insert(all.end(), {{{kIconst0}, "", "I"},         {{kAconstNull}, "", "A"},
                           {{kAload, 0}, "", "A"},        {{kIadd}, "II", "I"},
                           {{kIadd + 1}, "JjJj", "Jj"},   {{kI2l}, "I", "Jj"},
                           {{kLcmp}, "JjJj", "I"},        {{kIinc, 4, 8}, "", ""},
                           {{kArraylength}, "A", "I"},    {{kMonitorenter}, "A", ""},
                           {{kMonitorexit}, "A", ""},     {{kAthrow}, "A", ""},
                           {{kAreturn}, "A", ""},         {{kRet}, "", ""},
                           {{kPop2}, "AI", ""},           {{kDup}, "A", "AA"},
                           {{kDup + 1}, "IA", "AIA"},     {{kDup + 2}, "JjA", "AJjA"},
                           {{kDup + 3}, "AI", "AIAI"},    {{kDup + 4}, "AJj", "JjAJj"},
                           {{kDup2X2}, "AIIA", "IAAIIA"}, {{kSwap}, "IA", "AI"},
                           {{kSwap}, "AA", "AA"},         {{kIfeq}, "I", "", true},
                           {{kIfIcmple}, "II", "", true}, {{kIfAcmpeq}, "AA", "", true},
                           {{kIfnull}, "A", "", true},    {{kGoto}, "", "", true},
                           {{kJsr}, "", "", true}});
}

std::vector<Operation> operationsOf(ClassBuilder& owner) {
    std::vector<Operation> all;
    addPlainOperations(all);
    for (const std::string name : {"Base", "Derived", "Stranger"}) {
        all.push_back({Bytes{kNew} + owner.type(name), "", "A"});
        all.push_back({Bytes{kCheckcast} + owner.type(name), "A", "A"});
        all.push_back({Bytes{kIconst5, kAnewarray} + owner.type(name), "", "A"});
        for (const uint8_t call : {kInvokevirtual, kInvokespecial, kInvokestatic}) {
            all.push_back({Bytes{call} + owner.method(name, "run", kSignature), "AJjA", "A"});
        }
        for (const auto& [descriptor, kind] : kFieldKinds) {
            all.push_back({Bytes{kGetfield} + owner.field(name, "own", descriptor), "A", kind});
            all.push_back({Bytes{kPutfield} + owner.field(name, "own", descriptor), "A" + kind, ""});
        }
    }
    for (const auto& [descriptor, kind] : kFieldKinds) {
        all.push_back({Bytes{kGetstatic} + owner.field("Base", "shared", descriptor), "", kind});
        all.push_back({Bytes{kPutstatic} + owner.field("Base", "shared", descriptor), kind, ""});
    }
    const auto call = [&](uint8_t opcode, const std::string& type, const char* name, const std::string& descriptor) {
        return Bytes{opcode} + owner.method("java/lang/" + type, name, descriptor);
    };
    all.insert(all.end(),
               {{Bytes{kIconst5, kIconst5, kMultianewarray} + owner.type("[[J") + Bytes{2}, "", "A"},
                {Bytes{kNew} + owner.type("java/lang/String"), "", "A"},
                {call(kInvokespecial, "String", "<init>", "([C)V"), "AA", ""},
                {call(kInvokevirtual, "String", "concat", "(Ljava/lang/String;)Ljava/lang/String;"), "AA", "A"},
                {call(kInvokevirtual, "Object", "hashCode", "()I"), "A", "I"},
                {call(kInvokevirtual, "Object", "getClass", "()Ljava/lang/Class;"), "A", "A"},
                {call(kInvokevirtual, "Object", "toString", "()Ljava/lang/String;"), "A", "A"},
                {call(kInvokestatic, "Thread", "yield", "()V"), "", ""},
                {Bytes{kIconst0, kSwap, kIconst0, kIconst5} +
                     call(kInvokestatic, "System", "arraycopy", "(" + kObject + "I" + kObject + "II)V"),
                 "AA", ""}});
    return all;
}

// A class that has all but the method to generate.
class Mould {
public:
    // Each has its fields in another order, so that a wrong receiver would give a number for a reference.
    Mould(const std::string& name, const std::string& super, size_t firstField)
        : class_(name, super), operations_(operationsOf(class_)) {
        for (size_t index = 0; index < std::size(kFieldKinds); ++index) {
            const std::string& descriptor = kFieldKinds[(firstField + index) % std::size(kFieldKinds)].first;
            class_.addField(ClassBuilder::kPublic, "own", descriptor);
            class_.addField(ClassBuilder::kStatic, "shared", descriptor);
        }
        class_.addMethod(ClassBuilder::kStatic, "start", "()V",
                         Bytes{kNew} + class_.type(name) + Bytes{kLconst1, kAconstNull, kInvokevirtual} +
                             class_.method(name, "run", kSignature) + Bytes{kReturn});
        references_ = {{kAload, 0},
                       {kAload, 3},
                       {kIconst5, kNewarray, 10},
                       Bytes{kLdcW} + class_.string("text"),
                       Bytes{kIconst5, kAnewarray} + class_.type("java/lang/Object"),
                       Bytes{kNew} + class_.type("Base"),
                       Bytes{kNew} + class_.type("Derived"),
                       Bytes{kNew} + class_.type("Stranger")};
    }

    const std::string& name() const { return class_.name; }
    Bytes cast(Choices& choices) const {
        const MethodGenerator method(choices, operations_, references_);
        ClassBuilder whole = class_;
        whole.addMethod(ClassBuilder::kPublic, "run", kSignature, method.code, method.handlers);
        return whole.build();
    }

private:
    ClassBuilder class_;
    std::vector<Operation> operations_;
    std::vector<Bytes> references_;
};

}  // namespace

void tryInput(ByteView input) {
    using namespace std::chrono_literals;
    // Slow enough that each thread gets a turn of a few hundred bytecodes.
    BareVm guest({.bytecodeCost = 25us, .stressCollector = true});
    Choices choices(input);
    static const Mould kMoulds[] = {
        {"Base", "java/lang/Object", 0}, {"Derived", "Base", 1}, {"Stranger", "java/lang/Object", 2}};
    for (const Mould& mould : kMoulds) guest.classes[mould.name()] = mould.cast(choices);
    for (const auto& [name, bytes] : guest.classes) guest.vm.spawn(name, "start");
    runAndRerun(guest, 40ms);
}

std::vector<Bytes> seeds() {
    std::mt19937 random(1);
    std::vector<Bytes> inputs(200, Bytes(1000));
    for (Bytes& input : inputs) std::ranges::generate(input, std::ref(random));
    return inputs;
}

}  // namespace softkey::fuzz
