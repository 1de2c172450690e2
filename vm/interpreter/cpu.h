#pragma once

#include <bit>
#include <cstring>
#include <utility>

#include "vm/interpreter/arithmetic.h"
#include "vm/interpreter/slow_paths.h"
#include "vm/runtime/machine.h"
#include "vm/translator/sequences.h"

namespace softkey::vm {

// What follows a step. One that gives Fault has failed a check, and has had no effect.
enum class Flow { Next, Jump, Fault };

// The interpreter's place in the running thread, and the steps that its handlers are made of. Every member is inlined
// and nothing takes the object's address, which lets the compiler keep it in the processor's registers.
//
// Bytecodes are not counted one by one. While a frame runs, `budget` is ahead of the clock by the position that the
// frame has reached; each jump, call and return settles the difference.
class Cpu {
public:
    [[gnu::always_inline]] explicit Cpu(Machine& machine)
        : stack(machine.state.scheduler.current().stack),
          clock(machine.state.scheduler.clock),
          classes_(machine.classes),
          arena_(machine.heap.base()) {
        load();
    }

    // The rest of the VM looks at the thread and the clock, so a handler saves before it calls out, and loads after.
    [[gnu::always_inline]] void save() const {
        frame->at = ip;
        stack.top = frame;
        clock.budget = budget - frame->site().position;
    }
    [[gnu::always_inline]] void load() {
        frame = stack.top;
        ip = frame->at;
        fp = frame->registers;
        budget = clock.budget + frame->site().position;
    }

    // ---- The registers that the instruction names ----

    // Says which operand of the next step is the last step's result, so that it need not be read back from memory. The
    // compiler works all of this out, since the link is a constant.
    [[gnu::always_inline]] void beginStep(Link link) {
        link_ = link;
        linkedBytes_ = std::exchange(resultBytes_, 0);
    }
    [[gnu::always_inline]] void endStep() { link_ = Link::Then; }

    template <class T>
    [[gnu::always_inline]] T a() const {
        return operand<T>(Link::ToA, ip->a);
    }
    template <class T>
    [[gnu::always_inline]] T b() const {
        return operand<T>(Link::ToB, ip->b);
    }
    template <class T>
    [[gnu::always_inline]] T c() const {
        return operand<T>(Link::ToC, ip->c);
    }
    // Writes register a. The type is always spelt out, since it says how many slots are written.
    template <class T>
    [[gnu::always_inline]] Flow set(std::type_identity_t<T> value) {
        result_ = std::bit_cast<Bits<T>>(value);
        resultBytes_ = sizeof value;
        return write(fp + ip->a, value);
    }
    template <class T>
    [[gnu::always_inline]] Flow divide() {
        return c<T>() == 0 ? Flow::Fault : set<T>(quotient(b<T>(), c<T>()));
    }
    template <class T>
    [[gnu::always_inline]] Flow takeRemainder() {
        return c<T>() == 0 ? Flow::Fault : set<T>(remainderOf(b<T>(), c<T>()));
    }

    // ---- Objects ----

    [[gnu::always_inline]] Header& header(size_t object) const { return *reinterpret_cast<Header*>(arena_ + object); }
    [[gnu::always_inline]] Slot length(size_t array) const { return read<Slot>(arena_ + array + Heap::kLengthOffset); }
    // It is 0 for null.
    [[gnu::always_inline]] ClassId classIdOfB() const { return header(b<Slot>()).classId; }

    template <class T>
    [[gnu::always_inline]] Flow getField() {
        return set<T>(read<T>(arena_ + b<Slot>() + ip->x));
    }
    template <class T>
    [[gnu::always_inline]] Flow putField() const {
        return write(arena_ + b<Slot>() + ip->x, a<T>());
    }
    template <class T>
    [[gnu::always_inline]] Flow getStatic() {
        return set<T>(read<T>(ip->global));
    }
    template <class T>
    [[gnu::always_inline]] Flow putStatic() const {
        return write(ip->global, a<T>());
    }

    // The instruction's `c` caches the class that last passed its check.
    [[gnu::always_inline]] bool hasField() const {
        if (classIdOfB() == ip->c) [[likely]]
            return true;
        return checkFieldSlowly(classes_, *ip, classIdOfB());
    }
    [[gnu::always_inline]] bool isInstance() const {
        return classIdOfB() == ip->c || checkTypeSlowly(classes_, *ip, classIdOfB());
    }
    [[gnu::always_inline]] bool isArray() const { return isArray(classIdOfB()); }

    // An element that is narrower than an int is widened as its type says.
    template <ElementKind kKind, class Element>
    [[gnu::always_inline]] Flow loadElement() {
        if (!hasElement(kKind)) [[unlikely]]
            return Flow::Fault;
        return set<Widened<Element>>(read<Element>(element<Element>()));
    }
    template <ElementKind kKind, class Element>
    [[gnu::always_inline]] Flow storeElement() const {
        if (!hasElement(kKind)) [[unlikely]]
            return Flow::Fault;
        return write(element<Element>(), static_cast<Element>(a<Widened<Element>>()));
    }
    [[gnu::always_inline]] Flow storeReference() const {
        if (!hasElement(ElementKind::Reference)) [[unlikely]]
            return Flow::Fault;
        const Class* value = classes_.byId(header(a<Slot>()).classId);
        if (value && !value->isAssignableTo(*classes_.byId(classIdOfB())->elementClass)) [[unlikely]]
            return Flow::Fault;
        return write(element<Slot>(), a<Slot>());
    }

    // ---- Jumps, calls and returns ----

    [[gnu::always_inline]] void jump() {
        budget -= ip->y;
        ip = reinterpret_cast<const Instruction*>(reinterpret_cast<const char*>(ip) + ip->x);
    }
    [[gnu::always_inline]] void beginCall() {
        frame->at = ip;
        budget -= ip->c;
    }
    [[gnu::always_inline]] bool hasRoomFor(const Method& callee) const {
        return frame != stack.lastFrame && ip->b + callee.registerCount <= stack.registersEnd - fp;
    }
    // Finishes a call of an accessor, at the cost that its frame would have had. Gives false, having done nothing, for
    // any other method, and where the callee would throw or the thread's turn would end inside it.
    [[gnu::always_inline]] bool runAccessor(const Method& callee) {
        if (callee.accessor == Accessor::None || budget < 0) return false;
        if (callee.accessor == Accessor::Nothing) {
            budget += ip->c - callee.entry->y;
            return true;
        }
        const Slot field = read<Slot>(arena_ + b<Slot>() + callee.entry->x);
        if (callee.accessor == Accessor::Field) return finishAccessor(field, callee.entry[1]);
        const ClassId id = header(field).classId;
        if (callee.accessor == Accessor::LengthOfField)
            return isArray(id) && finishAccessor(length(field), callee.entry[2]);
        const size_t index = fp[ip->b + 1];
        if (!isArrayOf(ElementKind::Char, id) || index >= length(field)) return false;
        return finishAccessor(read<uint16_t>(arena_ + field + Heap::kElementsOffset + 2 * index), callee.entry[2]);
    }
    [[gnu::always_inline]] void pushFrame(Method& callee) {
        fp += ip->b;
        ip = callee.entry;
        ++frame;
        frame->method = &callee;
        frame->registers = fp;
        frame->monitor = kNull;
    }
    // Leaves `ip` at the caller's call.
    [[gnu::always_inline]] void popFrame() {
        budget -= ip->y;
        --frame;
        ip = frame->at;
        fp = frame->registers;
        budget += ip->c;
    }
    template <class T>
    [[gnu::always_inline]] void returnValue() {
        const T value = a<T>();
        popFrame();
        set<T>(value);
    }

    CallFrame* frame = nullptr;
    const Instruction* ip = nullptr;
    // The frame's registers.
    Slot* fp = nullptr;
    int64_t budget = 0;
    CallStack& stack;
    Clock& clock;

private:
    template <class Element>
    using Widened = decltype(+Element());
    template <class T>
    using Bits = std::conditional_t<sizeof(T) == sizeof(uint32_t), uint32_t, uint64_t>;

    template <class T>
    [[gnu::always_inline]] T operand(Link which, size_t index) const {
        // Unverified code may take two ints for a long, or half of a long for an int.
        if (link_ != which || linkedBytes_ != sizeof(T)) return read<T>(fp + index);
        return std::bit_cast<T>(static_cast<Bits<T>>(result_));
    }
    template <class T>
    [[gnu::always_inline]] static T read(const void* from) {
        T value;
        std::memcpy(&value, from, sizeof value);
        return value;
    }
    template <class T>
    [[gnu::always_inline]] static Flow write(void* to, T value) {
        std::memcpy(to, &value, sizeof value);
        return Flow::Next;
    }

    [[gnu::always_inline]] static bool isArray(ClassId id) {
        // The ids of reference arrays are negative, and those of other arrays the lowest.
        return id != 0 && static_cast<int16_t>(id) < static_cast<int16_t>(ElementKind::Reference);
    }
    [[gnu::always_inline]] static bool isArrayOf(ElementKind kind, ClassId id) {
        if (kind == ElementKind::Reference) return id & Class::kReferenceArrayBit;
        if (kind == ElementKind::Byte && id == static_cast<ClassId>(ElementKind::Boolean)) return true;
        return id == static_cast<ClassId>(kind);
    }
    [[gnu::always_inline]] bool hasElement(ElementKind kind) const {
        return isArrayOf(kind, classIdOfB()) && c<Slot>() < length(b<Slot>());
    }
    template <class Element>
    [[gnu::always_inline]] uint8_t* element() const {
        return arena_ + b<Slot>() + Heap::kElementsOffset + size_t{c<Slot>()} * sizeof(Element);
    }
    [[gnu::always_inline]] bool finishAccessor(Slot result, const Instruction& itsReturn) {
        budget += ip->c - itsReturn.y;
        set<Slot>(result);
        return true;
    }

    const ClassLoader& classes_;
    uint8_t* const arena_;
    Link link_ = Link::Then;
    uint64_t result_ = 0;
    size_t resultBytes_ = 0;
    size_t linkedBytes_ = 0;
};

}  // namespace softkey::vm
