#pragma once

#include <map>

#include "vm/state/object_table.h"
#include "vm/translator/stop.h"

namespace softkey::vm {

// Turns threads' frames from register form into the terms of their bytecode, and back. A loaded frame is checked as the
// translator checks code, so that no number becomes a reference.
class StackState {
public:
    StackState(Machine& machine, Archive& archive, ClassTable& classes, ObjectTable& objects)
        : machine_(machine), archive_(archive), classes_(classes), objects_(objects) {}

    void serialize(Thread& thread);

private:
    struct SavedFrame {
        Method* method = nullptr;
        Place place;
        // The bytecode at the place is a call, and the next frame has taken its arguments.
        bool isCalling = false;
        Ref monitor = kNull;
        // A letter for each local and each slot of the stack; docs/reference/states.md lists them.
        std::string kinds;
        std::vector<Slot> values;
    };

    void serialize(SavedFrame& frame);
    SavedFrame describe(const CallFrame& frame, bool isCalling);
    const Stop& push(Thread& thread, const SavedFrame& saved, const Stop* below, bool isCalled);
    const Stop& stopFor(const SavedFrame& saved);
    bool fits(const SavedFrame& saved, const Stop& stop) const;
    std::vector<Stop> search(const Method& method, const StopFilter& filter);

    Machine& machine_;
    Archive& archive_;
    ClassTable& classes_;
    ObjectTable& objects_;
    // A recursion has one frame many times over.
    std::map<const Instruction*, std::vector<Stop>> stopsByInstruction_;
    std::map<std::pair<uint32_t, Place>, std::vector<Stop>> stopsByPlace_;
};

}  // namespace softkey::vm
