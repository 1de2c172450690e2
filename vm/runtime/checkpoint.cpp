#include "vm/coverage.h"
#include "vm/runtime/machine.h"

namespace softkey::vm {

struct Snapshot {
    GuestState state;
    Heap::Image heap;
    std::vector<Slot> globals;
};

void Machine::prepareCheckpoint() {
    // By index, since one of them may add another.
    for (size_t index = 0; index < state.roots.size(); ++index) {  // NOLINT(modernize-loop-convert)
        state.natives.find(state.roots[index].second)->beforeCheckpoint(vm);
    }
}

std::shared_ptr<const Snapshot> Vm::checkpoint() {
    Machine& machine = *machine_;
    machine.prepareCheckpoint();
    return std::shared_ptr<const Snapshot>(new Snapshot{machine.state, machine.heap.save(), machine.globals.save()});
}

void Vm::restore(const Snapshot& snapshot) {
    Machine& machine = *machine_;
    machine.state = snapshot.state;
    machine.heap.load(snapshot.heap);
    machine.globals.load(snapshot.globals);
    auto* const coverage = findService<Coverage>();
    std::erase_if(machine.assumeInitialised, [&](const auto& assumption) {
        if (machine.initialisationOf(*assumption.type).stage == Initialisation::Stage::Done) return false;
        assumption.instruction->op = Op::Resolve;
        if (coverage) coverage->forget(*assumption.code, *assumption.instruction);
        return true;
    });
    machine.forEachWatched([](Ref& object) { object = kNull; });
    ++machine.restoreCount;
}

uint64_t Vm::restoreCount() const {
    return machine_->restoreCount;
}

size_t snapshotBytes(const Snapshot& snapshot) {
    const size_t bytes = snapshot.heap.bytes.size() + snapshot.globals.size() * sizeof(Slot) +
                         snapshot.state.natives.handleLimit() * NativeHeap::kTypicalObjectBytes;
    const Scheduler& scheduler = snapshot.state.scheduler;
    return bytes + scheduler.threads.size() * sizeof(Thread) + scheduler.stackBytes();
}

}  // namespace softkey::vm
