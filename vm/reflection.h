#pragma once

#include <unordered_map>

#include "vm/runtime/scheduler.h"
#include "vm/value.h"

namespace softkey::vm {

class Machine;
class NativeObject;

// What has variables in it: an object, an array, or with a null object the statics of a class.
struct Holder {
    const Class* type = nullptr;
    Ref object = kNull;

    bool isArray() const { return object != kNull && type->isArray(); }
    bool operator==(const Holder&) const = default;
};

// Objects that are followed as the collector moves them. One becomes null when it is freed, and all do at a restore.
using WatchList = std::shared_ptr<std::vector<Ref>>;

// Reads a VM's classes, objects and threads. It loads nothing, runs nothing and allocates nothing in the guest, so
// the run cannot tell. Classes and their members last as long as the VM; all else that it gives is good until the phone
// next runs or is restored.
class Reflection {
public:
    explicit Reflection(Machine& machine) : machine_(machine) {}

    // ---- Classes ----

    // In the order of loading.
    const std::vector<std::unique_ptr<Class>>& classes() const;
    const Class* classById(uint64_t id) const;
    const Method* methodById(uint64_t id) const;
    // By a name such as "a/b/C", among the game's loaded classes.
    const Class* findGuestClass(std::string_view name) const;
    const Class& threadClass() const;
    const Class& classClass() const;
    // Whether its static initialiser has begun, and has ended well.
    bool hasStatics(const Class& type) const;
    bool isInitialised(const Class& type) const;

    // ---- Objects ----

    // Null for null.
    const Class* classOf(Ref object) const;
    Holder holderOf(Ref object) const { return {classOf(object), object}; }
    // The members are an array's elements, a class's own statics, or an object's fields from its own class upwards.
    size_t memberCount(Holder holder) const;
    Variable member(Holder holder, size_t index) const;
    const std::vector<const Field*>& fieldsOf(Holder holder) const;
    // The object must have the field, unless that is static.
    Variable field(Ref object, const Field& field) const;

    // Nothing unless it is a whole String.
    std::optional<std::u16string_view> textOf(Ref object) const;
    // Null unless it is a Class object.
    const Class* classNamedBy(Ref object) const;
    size_t sizeOf(Ref object) const;
    // Those that the game can still reach, the oldest first.
    std::vector<Ref> objects() const;
    std::vector<NativeObject*> nativeObjects() const;
    // The game's own objects that the library or a thread holds, such as its MIDlet and its canvas, the oldest first.
    std::vector<Ref> anchors() const;
    WatchList watch() const;

    // ---- Threads ----

    // Those that are alive.
    std::vector<const Thread*> threads() const;
    std::string nameOf(const Thread& thread) const;
    std::string stateOf(const Thread& thread) const;
    // The innermost first, without the frame in which the VM started the thread, unless that is all.
    std::vector<const CallFrame*> framesOf(const Thread& thread) const;
    // Nothing if the slot does not now hold that kind of value.
    std::optional<Variable> local(const CallFrame& frame, size_t slot, char type) const;
    // Its owner is 0 if it is not locked.
    const Header& lockOf(Ref object) const;

private:
    Machine& machine_;
    // For objects, and then for statics.
    mutable std::unordered_map<const Class*, std::vector<const Field*>> fields_[2];
};

}  // namespace softkey::vm
