#pragma once

#include <algorithm>

#include "base/types.h"

namespace softkey::vm {

// A phone's virtual time, kept as a count of bytecodes to go before a deadline, which is all the interpreter touches.
class Clock {
public:
    explicit Clock(Time bytecodeCost) : bytecodeCost_(bytecodeCost) {}

    Time now() const { return deadline_ - budget * bytecodeCost_; }
    void charge(Time cost) { budget -= bytecodesIn(std::clamp<Time>(cost, {}, kLongestCharge)); }
    void allowUntil(Time deadline) {
        const Time start = now();
        budget = bytecodesIn(deadline - start);
        deadline_ = start + budget * bytecodeCost_;
    }
    void jumpTo(Time time) {
        deadline_ = time;
        budget = 0;
    }
    // Brings the deadline nearer, or takes it back again, and leaves the time as it is.
    void withhold(int64_t bytecodes) {
        budget -= bytecodes;
        deadline_ -= bytecodes * bytecodeCost_;
    }
    Time bytecodeCost() const { return bytecodeCost_; }
    void setBytecodeCost(Time cost) {
        jumpTo(now());
        bytecodeCost_ = cost;
    }

    // Below zero, the running thread stops at its next jump or call.
    int64_t budget = 0;

private:
    static constexpr Time kLongestCharge = std::chrono::hours(1);

    int64_t bytecodesIn(Time duration) const { return (duration + bytecodeCost_ - Time(1)) / bytecodeCost_; }

    Time bytecodeCost_;
    Time deadline_{};
};

}  // namespace softkey::vm
