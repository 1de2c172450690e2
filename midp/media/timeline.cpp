#include "midp/media/timeline.h"

#include <algorithm>
#include <cmath>

#include "base/archive/archive.h"

namespace softkey::midp {

Timeline::Timeline(Time length) : length_(std::max(length, kMinLength)) {}

Time Timeline::target() const {
    return std::clamp(stopPosition_, position_, length_);
}

Time Timeline::position(Time now) const {
    if (!running_ || now <= since_) return position_;
    if (now >= due()) return target();
    return std::min(target(), position_ + Time(std::llround(double((now - since_).count()) * speed_)));
}

Time Timeline::due() const {
    return running_ ? since_ + Time(std::llround(double((target() - position_).count()) / speed_)) : kNever;
}

Timeline::Event Timeline::advance(Time now) {
    if (!running_ || now < due()) return Event::None;
    settle(due());
    if (stopPosition_ <= position_) {
        stopPosition_ = kNever;
        running_ = false;
        return Event::ReachedStopTime;
    }
    if (passes_ == kForEver || ++passesDone_ < passes_) {
        position_ = {};
        return Event::Looped;
    }
    passesDone_ = 0;
    running_ = false;
    return Event::Ended;
}

void Timeline::skipMissedLoops(Time now) {
    if (now < due() || stopPosition_ <= length_) return;
    const Time pass(std::llround(double(length_.count()) / speed_));
    int64_t loops = (now - due()) / pass - 1;
    if (passes_ != kForEver) loops = std::min(loops, int64_t{passes_} - passesDone_ - 1);
    if (loops <= 0) return;
    if (passes_ != kForEver) passesDone_ += int32_t(loops);
    since_ += loops * pass;
}

void Timeline::settle(Time now) {
    position_ = position(now);
    since_ = now;
}

void Timeline::start(Time now) {
    settle(now);
    if (position_ == length_) position_ = {};
    running_ = true;
}

void Timeline::stop(Time now) {
    settle(now);
    running_ = false;
}

void Timeline::seek(Time now, Time position) {
    position_ = std::clamp(position, Time(0), length_);
    since_ = now;
}

void Timeline::setSpeed(Time now, double speed) {
    settle(now);
    speed_ = speed;
}

void Timeline::setPasses(int32_t passes) {
    passes_ = passes;
    passesDone_ = 0;
}

void Timeline::setStopPosition(Time now, Time position) {
    settle(now);
    stopPosition_ = position;
}

void Timeline::serialize(Archive& archive) {
    archive("running", running_);
    archive("position", position_, Time::zero(), Archive::kLongestTime);
    archive("since", since_);
    archive("speed", speed_);
    archive("passes", passes_);
    archive("passesDone", passesDone_, 0, std::numeric_limits<int32_t>::max() - 1);
    archive.deadline("stopPosition", stopPosition_);
    archive.require(speed_ >= kMinSpeed && speed_ <= kMaxSpeed, "its speed is out of range");
    // Another release's decoder may find the clip a little shorter.
    position_ = std::min(position_, length_);
}

}  // namespace softkey::midp
