#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "host/debugger/protocol.h"

namespace softkey::host::jdwp {

// The IDs by which a debugger knows objects and threads. They keep nothing alive. Faults are Refusals.
class ObjectIds {
public:
    // CLDC has no groups, but debuggers list threads by them.
    static constexpr uint64_t kThreadGroup = uint64_t{1} << 40;

    struct ThreadChanges {
        std::vector<uint64_t> started;
        std::vector<uint64_t> ended;
    };

    explicit ObjectIds(vm::Debuggee& debuggee);

    // Call it whenever the phone may have run or been restored.
    ThreadChanges followPhone();

    uint64_t idOf(vm::Ref object);
    uint64_t idOf(const vm::Thread& thread) const { return threads_.at(thread.id); }
    // Of its Class object, which need not have been made.
    static uint64_t idOf(const vm::Class& type) { return kFirstClassObject + type.id; }
    // The string is made in the guest only when it is used there.
    uint64_t addString(std::u16string text);

    // Null for 0.
    vm::Ref objectOf(uint64_t id);
    // These two serve also for IDs that have no object yet.
    const vm::Class& typeOf(uint64_t id);
    bool isCollected(uint64_t id) const;
    bool standsFor(uint64_t id, vm::Ref object) const;
    const vm::Class& classNamedBy(uint64_t id) const;
    // Null if it has not started, or has ended.
    const vm::Thread* threadOf(uint64_t id);
    std::string nameOfThread(uint64_t id);
    // 0 if there is no such thread.
    uint64_t idOfThreadNumbered(vm::ThreadId number) const;

    vm::Value readValue(PacketReader& in, char tag);
    // An object is always tagged.
    void writeValue(PacketWriter& out, vm::Value value, bool isTagged = true);

private:
    static constexpr uint64_t kFirstClassObject = uint64_t{1} << 32;

    uint64_t add(vm::Ref object);
    char tagOf(vm::Ref object) const;

    vm::Debuggee& debuggee_;
    vm::Reflection look_;
    // By ID.
    vm::WatchList objects_;
    // It is made again from the objects once they may have moved.
    std::unordered_map<vm::Ref, uint64_t> ids_;
    std::map<uint64_t, std::u16string> strings_;
    // Those that are alive. The phone's own begin with no object.
    std::map<vm::ThreadId, uint64_t> threads_;
    std::set<uint64_t> everThreads_;
};

}  // namespace softkey::host::jdwp
