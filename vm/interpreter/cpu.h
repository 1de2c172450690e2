#pragma once

#include <cstring>

#include "vm/runtime/machine.h"

namespace softkey::vm {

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

    template <class T>
    [[gnu::always_inline]] T a() const {
        return read<T>(fp + ip->a);
    }
    template <class T>
    [[gnu::always_inline]] T b() const {
        return read<T>(fp + ip->b);
    }
    template <class T>
    [[gnu::always_inline]] T c() const {
        return read<T>(fp + ip->c);
    }
    // Writes register a. The type is always spelt out, since it says how many slots are written.
    template <class T>
    [[gnu::always_inline]] void set(std::type_identity_t<T> value) const {
        write(fp + ip->a, value);
    }

    // ---- Objects. A step that gives false has failed a check, and has had no effect. ----

    [[gnu::always_inline]] Header& header(size_t object) const { return *reinterpret_cast<Header*>(arena_ + object); }
    [[gnu::always_inline]] Slot length(size_t array) const { return read<Slot>(arena_ + array + Heap::kLengthOffset); }
    // It is 0 for null.
    [[gnu::always_inline]] ClassId classIdOfB() const { return header(b<Slot>()).classId; }

    template <class T>
    [[gnu::always_inline]] void getField() const {
        set<T>(read<T>(arena_ + b<Slot>() + ip->x));
    }
    template <class T>
    [[gnu::always_inline]] void putField() const {
        write(arena_ + b<Slot>() + ip->x, a<T>());
    }
    template <class T>
    [[gnu::always_inline]] void getStatic() const {
        set<T>(read<T>(ip->global));
    }
    template <class T>
    [[gnu::always_inline]] void putStatic() const {
        write(ip->global, a<T>());
    }

    [[gnu::always_inline]] bool hasField() const {
        const ClassId id = classIdOfB();
        if (id == ip->c) [[likely]]
            return true;
        return id != 0 && remember(id, classes_.byId(id)->extends(*classes_.byId(ip->y)));
    }
    [[gnu::always_inline]] bool isInstance() const {
        const ClassId id = classIdOfB();
        return id == ip->c || (id != 0 && remember(id, classes_.byId(id)->isAssignableTo(*ip->type)));
    }
    [[gnu::always_inline]] bool isArray() const { return isArray(classIdOfB()); }

    // An element that is narrower than an int is widened as its type says.
    template <ElementKind kKind, class Element>
    [[gnu::always_inline]] bool loadElement() const {
        if (!hasElement(kKind)) [[unlikely]]
            return false;
        set<Widened<Element>>(read<Element>(element<Element>()));
        return true;
    }
    template <ElementKind kKind, class Element>
    [[gnu::always_inline]] bool storeElement() const {
        if (!hasElement(kKind)) [[unlikely]]
            return false;
        write(element<Element>(), static_cast<Element>(a<Widened<Element>>()));
        return true;
    }
    [[gnu::always_inline]] bool storeReference() const {
        if (!hasElement(ElementKind::Reference)) [[unlikely]]
            return false;
        const Class* value = classes_.byId(header(a<Slot>()).classId);
        if (value && !value->isAssignableTo(*classes_.byId(classIdOfB())->elementClass)) [[unlikely]]
            return false;
        write(element<Slot>(), a<Slot>());
        return true;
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
    [[gnu::always_inline]] static T read(const void* from) {
        T value;
        std::memcpy(&value, from, sizeof value);
        return value;
    }
    template <class T>
    [[gnu::always_inline]] static void write(void* to, T value) {
        std::memcpy(to, &value, sizeof value);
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
    // Caches the class that last passed a check in the instruction's `c`.
    [[gnu::always_inline]] bool remember(ClassId id, bool passed) const {
        if (passed) const_cast<Instruction*>(ip)->c = id;
        return passed;
    }

    const ClassLoader& classes_;
    uint8_t* const arena_;
};

}  // namespace softkey::vm
