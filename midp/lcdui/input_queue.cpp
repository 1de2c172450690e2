#include "midp/lcdui/input_queue.h"

#include <algorithm>

namespace softkey::midp {

void InputQueue::post(Time at, InputEvent event) {
    future_.insert(std::ranges::upper_bound(future_, at, {}, &Timed::at), {at, event});
}

std::optional<InputEvent> InputQueue::take(Time now) {
    admitDue(now);
    if (!waiting_.empty()) {
        const InputEvent event = waiting_.front().event;
        waiting_.pop_front();
        return event;
    }
    if (now < repeatAt_) return std::nullopt;
    // Repeats that a busy event thread missed are dropped, so that they do not arrive in a burst.
    repeatAt_ += ((now - repeatAt_) / kRepeatInterval + 1) * kRepeatInterval;
    return InputEvent{InputEvent::Type::KeyRepeat, repeatingKey_};
}

Time InputQueue::oldest() const {
    if (!waiting_.empty()) return waiting_.front().at;
    return future_.empty() ? kNever : future_.front().at;
}

KeySet InputQueue::pollKeys(Time now) {
    admitDue(now);
    const KeySet keys = pollable_ | latched_;
    latched_.reset();
    return keys;
}

void InputQueue::forgetHeldKeys(Time now) {
    admitDue(now);
    pollable_.reset();
    latched_.reset();
    repeatAt_ = kNever;
}

void InputQueue::admitDue(Time now) {
    for (; !future_.empty() && future_.front().at <= now; future_.pop_front()) admit(future_.front());
    while (waiting_.size() > kMaxWaiting) waiting_.pop_front();
}

void InputQueue::admit(const Timed& timed) {
    using enum InputEvent::Type;
    const InputEvent& event = timed.event;
    if (hidden_ != (event.type == Show)) return;
    switch (event.type) {
        case KeyDown:
            if (down_[event.value]) return;
            down_[event.value] = pollable_[event.value] = latched_[event.value] = true;
            repeatingKey_ = event.value;
            repeatAt_ = timed.at + kRepeatDelay;
            break;
        case KeyUp: release(timed.at, event.value); return;
        case PointerPress: pointer_ = event; break;
        case PointerDrag:
            if (!pointer_ || (pointer_->value == event.value && pointer_->y == event.y)) return;
            pointer_ = event;
            if (!waiting_.empty() && waiting_.back().event.type == PointerDrag) waiting_.pop_back();
            break;
        case PointerRelease:
            if (!pointer_) return;
            pointer_.reset();
            break;
        case Hide:
            for (size_t key = 0; key < kKeyCount; ++key) release(timed.at, static_cast<int>(key));
            pointer_.reset();
            hidden_ = true;
            break;
        case Show: hidden_ = false; break;
        case KeyRepeat:
        case Character: break;
    }
    waiting_.push_back(timed);
}

void InputQueue::release(Time at, int key) {
    if (!down_[key]) return;
    down_[key] = pollable_[key] = false;
    if (key == repeatingKey_) repeatAt_ = kNever;
    waiting_.push_back({at, {InputEvent::Type::KeyUp, key}});
}

}  // namespace softkey::midp
