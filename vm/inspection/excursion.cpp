#include "vm/inspection/excursion.h"

#include <cstring>
#include <utility>

#include "vm/reflection.h"

namespace softkey::vm {

Excursion::Excursion(Machine& machine) : machine_(machine) {
    // A checkpoint's work must not move the clock.
    const bool wasRunning = std::exchange(machine.running, false);
    snapshot_ = machine.vm.checkpoint();
    machine.running = wasRunning;

    const Reflection look(machine);
    heap_ = machine.heap.save().bytes;
    objects_ = look.objects();
    for (const auto& type : look.classes()) {
        if (type->isLibrary || !look.hasStatics(*type)) continue;
        for (const Field& field : type->fields) {
            for (int half = 0; field.global && half < slotsOf(field.info->descriptor); ++half) {
                statics_.emplace_back(field.global + half, field.global[half]);
            }
        }
    }
}

bool Excursion::hasChangedGame() const {
    const Reflection look(machine_);
    const auto hasChanged = [&](Ref object) {
        // A header and a String change only by noting a hash.
        if (look.classOf(object) == &machine_.known.stringClass) return false;
        const size_t start = static_cast<size_t>(object) + sizeof(Header);
        return std::memcmp(heap_.data() + start, machine_.heap.base() + start, look.sizeOf(object) - sizeof(Header)) !=
               0;
    };
    return std::ranges::any_of(statics_, [](const auto& each) { return *each.first != each.second; }) ||
           std::ranges::any_of(objects_, hasChanged);
}

void Excursion::takeBack() const {
    auto watchLists = std::exchange(machine_.watchLists, {});
    machine_.vm.restore(*snapshot_);
    machine_.watchLists = std::move(watchLists);
    machine_.forEachWatched([this](Ref& object) {
        if (static_cast<size_t>(object) >= heap_.size()) object = kNull;
    });
}

}  // namespace softkey::vm
