// Runs every fused sequence on random operands, beside its members run one by one. The guest programs compare those
// with OpenJDK.

#include "vm/translator/fusion.h"

#include <doctest/doctest.h>

#include <random>
#include <utility>

#include "tests/unit/vm/assembled_guest.h"
#include "vm/coverage.h"
#include "vm/interpreter/interpreter.h"
#include "vm/runtime/machine.h"
#include "vm/translator/sequences.h"

namespace softkey::testing {
namespace {

using vm::ElementKind;
using vm::Instruction;
using vm::Link;
using vm::Op;
using vm::Slot;

struct Listed {
    template <class... Rest>
    explicit Listed(const char* name, Op first, Rest... rest) : name(name) {
        add(Link::Then, first, rest...);
    }
    template <class... Rest>
    void add(Link link, Op op, Rest... rest) {
        members.emplace_back(link, op);
        if constexpr (sizeof...(rest) > 0) add(rest...);
    }

    std::string name;
    std::vector<std::pair<Link, Op>> members;
};

std::vector<Listed> listedSequences() {
    using enum Op;
    using enum Link;
#define SOFTKEY_LISTED(...) Listed(#__VA_ARGS__, __VA_ARGS__),
    return {SOFTKEY_PAIRS(SOFTKEY_LISTED) SOFTKEY_TRIPLES(SOFTKEY_LISTED) SOFTKEY_QUADRUPLES(SOFTKEY_LISTED)};
#undef SOFTKEY_LISTED
}

bool isIn(Op op, Op first, Op last) {
    return op >= first && op <= last;
}

bool takesObjectAsB(Op op) {
    return isIn(op, Op::LoadInt, Op::PutOwnField64) || isIn(op, Op::CheckCast, Op::InstanceOf) ||
           op == Op::CallDispatched;
}

struct Ending {
    vm::Interruption why;
    // Below zero if the method returned.
    int64_t instruction;
    int64_t budget;
    std::vector<Slot> registers;
    std::vector<Slot> globals;
    Bytes heap;

    bool operator==(const Ending&) const = default;
};

// Makes a method of one sequence. Numbers share a few registers, so that they often overlap. An operand that must be an
// object has a register of its own, and so does the field or static that it comes from.
class SequenceTrial : public AssembledGuest {
public:
    SequenceTrial() {
        for (const char* name : {"a", "b", "c", "d", "e"}) main.addField(0, name, "J");
        start({kGoto, 0, 0});
        vm.runUntil(1ms);
        mainClass_ = &machine_.classes.load("Main", vm::Viewer::Guest);
        statics_ = machine_.globals.add(kNumberField + 2, false);
        clean_ = vm.checkpoint();
    }

    void prepare(const Listed& sequence) {
        vm.restore(*clean_);
        registers_.resize(kRegisterCount);
        std::ranges::generate(std::span(registers_).first(kFirstObject), [&] { return number(); });
        std::generate_n(statics_ + kNumberField, 2, [&] { return number(); });
        const size_t count = sequence.members.size();
        code.assign(count, {});
        // From the last, since what an instruction must give depends on the one that takes it.
        for (size_t index = count; index-- > 0;) {
            code[index] = member(sequence.members[index].second, index);
            if (index + 1 < count) join(code[index], sequence.members[index + 1].first, code[index + 1], index);
        }
        // It ends at the first, a taken branch at the second, and an exception at the third.
        code.insert(code.end(), 3, probe());
        if (code[count - 1].op == Op::TableSwitch) code[count] = member(Op::Jump, count);
        for (size_t index = 0; index < count; ++index) {
            if (isIn(code[index].op, Op::IfEqualInt, Op::IfAtMostImmediate)) code[index].x = bytes(count + 1 - index);
        }
        machine_.scheduler().clock.budget = below(4) == 0 ? 0 : 1000;
        prepared_ = vm.checkpoint();
    }

    Ending runCode(const std::vector<Instruction>& instructions) {
        vm.restore(*prepared_);
        vm::Method caller = methodOf({probe(), probe()});
        vm::Method callee = methodOf(instructions);
        vm::Thread& thread = machine_.thread();
        machine_.pushFrame(thread, caller, thread.stack.top->method->registerCount);
        std::ranges::copy(registers_, machine_.pushFrame(thread, callee, 0).registers);
        const vm::Interruption why = vm::runThread(machine_);
        const vm::CallFrame& top = *thread.stack.top;
        return {why,
                top.method == &callee ? top.at - callee.entry : -1,
                machine_.scheduler().clock.budget,
                {top.registers, top.registers + top.method->registerCount},
                machine_.globals.save(),
                machine_.heap.save().bytes};
    }

    std::vector<Instruction> code;

private:
    static constexpr int kFirstObject = 6;
    static constexpr int kRegisterCount = 16;
    // In slots. Each member of a sequence has one before it.
    static constexpr int kNumberField = 8;
    static constexpr int kArrayLength = 3;

    static int32_t bytes(size_t instructions) { return static_cast<int32_t>(instructions * sizeof(Instruction)); }
    static Instruction probe() { return {.op = Op::Probe, .bits = 1}; }

    uint16_t below(int bound) { return random_() % bound; }
    Slot number() {
        // As floats, the last four are 1.5, minus infinity, a large one, and the least.
        constexpr Slot kEdges[] = {0xFFFFFFFF, 31, 32, 0x80, 0x8000, 0x80000000, 0x3FC00000, 0xFF800000, 0x7EFFFFFF, 1};
        return below(3) > 0 ? below(kArrayLength + 1) : kEdges[below(std::size(kEdges))];
    }

    // Mostly what the instruction needs, and otherwise null or another kind.
    Slot objectFor(Op op) {
        using enum ElementKind;
        constexpr ElementKind kKinds[] = {Int, Long, Float, Double, Reference, Byte, Char, Short};
        const bool mayBeWrong = !isIn(op, Op::GetOwnField32, Op::PutOwnField64) && below(6) == 0;
        if (mayBeWrong && below(2) == 0) return 0;
        if (!mayBeWrong && !isIn(op, Op::LoadInt, Op::ArrayLength)) {
            const vm::Ref object = machine_.newObject(*mainClass_);
            machine_.heap.at<Slot>(object, offsetOf(kNumberField)) = number();
            return static_cast<Slot>(object);
        }
        const ElementKind kind =
            kKinds[(mayBeWrong ? below(8) : static_cast<int>(op) - static_cast<int>(Op::LoadInt)) % 8];
        const vm::Ref array = vm.newArray(kind, kArrayLength);
        if (kind != Reference) machine_.heap.at<Slot>(array, vm::Heap::kElementsOffset) = number();
        return static_cast<Slot>(array);
    }

    static int32_t offsetOf(size_t field) { return static_cast<int32_t>(sizeof(vm::Header) + field * sizeof(Slot)); }

    Instruction member(Op op, size_t index) {
        Instruction made{op, below(kFirstObject - 1), below(kFirstObject - 1), below(kFirstObject - 1)};
        made.x = static_cast<int32_t>(number());
        if (takesObjectAsB(op)) registers_[made.b = kFirstObject + index] = objectFor(op);
        if (isIn(op, Op::Move2, Op::Move3)) std::ranges::generate(made.pairs, [&] { return below(kFirstObject); });
        if (isIn(op, Op::DivideImmediate, Op::RemainderImmediate)) made.x = 1 + below(9);
        if (isIn(op, Op::IfEqualImmediate, Op::IfAtMostImmediate)) made.setImmediate(made.x);
        if (isIn(op, Op::Jump, Op::IfAtMostImmediate)) made.x = bytes(1);
        if (isIn(op, Op::Jump, Op::IfAtMostImmediate) || isIn(op, Op::Return, Op::Return64)) made.y = below(9);
        if (isIn(op, Op::GetField32, Op::PutOwnField64)) {
            made.x = offsetOf(kNumberField);
            made.y = made.c = mainClass_->id;
        }
        if (isIn(op, Op::GetStatic32, Op::PutStatic64)) made.global = statics_ + kNumberField;
        if (isIn(op, Op::CheckCast, Op::InstanceOf)) {
            made.type = mainClass_;
            made.c = mainClass_->id;
        }
        if (op == Op::TableSwitch) made.y = 0;
        if (op == Op::NewArray) made.type = &machine_.classes.arrayOf(ElementKind::Int);
        if (op == Op::CallDirect) made.method = machine_.classes.load("java/lang/Math").findMethod("abs", "(I)I");
        if (op == Op::CallDispatched) {
            vm::Method& equals = *mainClass_->super->findMethod("equals", "(Ljava/lang/Object;)Z");
            made.x = vm::DispatchCache::selectorOf(equals, false);
            made.y = vm::DispatchCache::hashOf(made.x);
        }
        return made;
    }

    void join(Instruction& before, Link link, Instruction& after, size_t index) {
        if (link == Link::ToA) after.a = before.a;
        if (link == Link::ToC) after.c = before.a;
        if (link != Link::ToB) return;
        if (!takesObjectAsB(after.op)) {
            after.b = before.a;
            return;
        }
        // The object now reaches its register only by way of the instruction before.
        before.a = after.b;
        const Slot object = std::exchange(registers_[after.b], 0);
        if (before.op == Op::GetStatic32) {
            *(before.global = statics_ + index) = object;
            return;
        }
        const vm::Ref holder{registers_[before.b]};
        const vm::Class* type = machine_.classOf(holder);
        if (before.op != Op::LoadReference) before.x = offsetOf(index);
        if (type == mainClass_) machine_.heap.at<Slot>(holder, offsetOf(index)) = object;
        if (type && type->elementClass) std::ranges::fill(machine_.heap.elements<Slot>(holder), object);
    }

    vm::Method methodOf(const std::vector<Instruction>& instructions) const {
        vm::Method method{{mainClass_, mainClass_->methods[0].info}};
        method.code = std::make_unique<vm::Code>(vm::Code{instructions});
        // The clock shows the position at which a thread stopped.
        for (size_t index = 0; index < instructions.size(); ++index) {
            method.code->sites.push_back({.position = static_cast<uint16_t>(index), .handlerCount = 1});
        }
        method.code->handlers = {{0, static_cast<uint32_t>(instructions.size() - 1)}};
        method.entry = method.code->instructions.data();
        method.registerCount = kRegisterCount;
        return method;
    }

    vm::Machine& machine_ = vm.machine();
    vm::Class* mainClass_ = nullptr;
    Slot* statics_ = nullptr;
    std::shared_ptr<const vm::Snapshot> clean_;
    std::shared_ptr<const vm::Snapshot> prepared_;
    std::vector<Slot> registers_;
    std::minstd_rand random_{1};
};

TEST_CASE_FIXTURE(SequenceTrial, "a fused sequence does what its members do") {
    Op fusedOp = Op::Probe;
    for (const Listed& sequence : listedSequences()) {
        INFO(sequence.name);
        fusedOp = fusedOp + 1;
        int ranToLast = 0;
        for (int trial = 0; trial < (ranToLast > 0 ? 40 : 400); ++trial) {
            prepare(sequence);
            std::vector<Instruction> fused = code;
            vm::fuseAll(fused);
            const Ending expected = runCode(code);
            REQUIRE(runCode(fused) == expected);
            const int64_t count = std::ssize(sequence.members);
            const bool hasEnded = expected.instruction < 0 || expected.instruction == count ||
                                  (code[count - 1].op == Op::TableSwitch && expected.instruction == count + 1);
            ranToLast += fused[0].op == fusedOp && hasEnded;
        }
        CHECK(ranToLast > 0);
    }
}

TEST_CASE_FIXTURE(AssembledGuest, "coverage counts a site again in the middle of a fused sequence") {
    const auto coverage = std::make_shared<vm::Coverage>();
    vm.provide(coverage);
    main.addField(ClassBuilder::kStatic, "value", "I");
    const Bytes get = Bytes{kGetstatic} + main.field("Main", "value", "I");
    const Bytes loop = get + get + Bytes{kPop2};
    start(loop + Bytes{kGoto} + u16(-loop.size()));
    for (int round = 1; round <= 3; ++round) {
        vm.runUntil(round * 1ms);
        const Op first = vm.machine().thread().stack.top->method->entry->op;
        CHECK(first != Op::GetStatic32);
        CHECK(vm::unfused(first) == Op::GetStatic32);
        CHECK(coverage->take().size() == 2);
    }
}

}  // namespace
}  // namespace softkey::testing
