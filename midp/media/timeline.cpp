#include "midp/media/timeline.h"

#include <algorithm>
#include <cmath>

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

}  // namespace softkey::midp
