#include "jsr184/render/throttle.h"

namespace softkey::m3g {

void Throttle::earnUntil(Time now) {
    allowance_ = std::min(kLargestBurst, allowance_ + Effort(now - earnedUntil_) * kEffortPerVirtualTime);
    earnedUntil_ = now;
}

Effort Throttle::prepare(uint64_t setup) {
    if (std::ranges::binary_search(setups_, setup)) return {};
    if (setups_.size() == kRememberedSetups) setups_.clear();
    setups_.insert(std::ranges::lower_bound(setups_, setup), setup);
    if (freeSetups_ == 0) return kPerSetup;
    --freeSetups_;
    return {};
}

}  // namespace softkey::m3g
