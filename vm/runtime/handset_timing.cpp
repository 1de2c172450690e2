#include "vm/handset_timing.h"

#include "vm/runtime/machine.h"

namespace softkey::vm {

bool hasHandsetTiming(Vm& vm) {
    return vm.findService<HandsetTiming>() != nullptr;
}

Time lateness(Vm& vm, Time due, Time most) {
    if (!hasHandsetTiming(vm)) return {};
    // This is SplitMix64's mixing of a counter.
    uint64_t bits = static_cast<uint64_t>(vm.machine().state.dateAtStart) * 0x9E3779B97F4A7C15 + due.count();
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    bits ^= bits >> 31;
    // Most things are on time, so that a game paced by its sleeps keeps its speed.
    constexpr uint64_t kOneLateIn = 4;
    return bits % kOneLateIn == 0 ? Time(static_cast<int64_t>(bits / kOneLateIn) % most.count()) : Time{};
}

}  // namespace softkey::vm
