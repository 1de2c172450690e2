#include "midp/lcdui/frame_timing.h"

#include "midp/handset/handset.h"
#include "vm/handset_timing.h"
#include "vm/vm.h"

namespace softkey::midp {

Time nextTick(vm::Vm& vm) {
    constexpr Time kLatestTick = std::chrono::milliseconds(3);
    const Time period = Time(std::chrono::seconds(1)) / (vm.service<Handset>().quirks.slowDisplay ? 20 : 60);
    const auto tickDueAt = [&](Time due) { return due + vm::lateness(vm, due, kLatestTick); };
    const Time lastDue = vm.now() / period * period;
    return tickDueAt(tickDueAt(lastDue) > vm.now() ? lastDue : lastDue + period);
}

Time RepaintPacer::admit(Time now, Time nextTick) {
    if (now - lastResumed_ >= kShortestRest) burstStart_ = now;
    lastResumed_ = now - burstStart_ > kLongestBurst ? nextTick : now;
    return lastResumed_;
}

}  // namespace softkey::midp
