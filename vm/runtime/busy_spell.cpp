#include "vm/runtime/busy_spell.h"

#include "base/archive/archive.h"

namespace softkey::vm {

Time BusySpell::bytecodeCost(Time usual, Time now, uint64_t allocated) {
    constexpr int64_t kBytecodesOfLongestFrame = 2'500'000;
    constexpr Time kHurriedCost{1};
    // A loader rests now and then, to draw its progress.
    constexpr Time kGrace = std::chrono::milliseconds(250);
    // These two keep a thread that only spins from costing the PC twenty times as much.
    constexpr Time kLongestHurry = std::chrono::seconds(2);
    constexpr uint64_t kLeastAllocation = 256;

    if (!isUnderway_) {
        isUnderway_ = true;
        start_ = now;
        allocatedBefore_ = allocated;
    }
    const bool wasHurried = now < hurryEnd_;
    if (!wasHurried) hurryStart_ = start_;
    const bool isLoading = now - start_ > kBytecodesOfLongestFrame * (wasHurried ? kHurriedCost : usual) &&
                           allocated - allocatedBefore_ >= kLeastAllocation;
    if (isLoading && now - hurryStart_ < kLongestHurry + kBytecodesOfLongestFrame * usual) hurryEnd_ = now + kGrace;
    return now < hurryEnd_ ? kHurriedCost : usual;
}

void BusySpell::serialize(Archive& archive) {
    archive("isUnderway", isUnderway_);
    archive("start", start_);
    archive("allocatedBefore", allocatedBefore_);
    archive("hurryStart", hurryStart_);
    archive("hurryEnd", hurryEnd_);
}

}  // namespace softkey::vm
