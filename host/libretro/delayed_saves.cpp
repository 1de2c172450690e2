#include "host/libretro/delayed_saves.h"

#include <algorithm>

namespace softkey::libretro {

DelayedSaves::DelayedSaves(const std::string& folder, midp::SavesKey key)
    : keeper_(folder, std::move(key)), newest_(keeper_.latest()) {}

void DelayedSaves::confirm(Time until, Time now) {
    midp::SaveData confirmed = keeper_.latest();
    for (; !waiting_.empty() && waiting_.front().time <= until; waiting_.pop_front()) confirmed = waiting_.front().data;
    keeper_.commit(confirmed, now);
}

void DelayedSaves::follow(const midp::SaveData& data, Time now) {
    if (data != newest_) waiting_.push_back({now, data});
    // Saves that share their memory are quick to compare.
    newest_ = data;
    confirmedUntil_ = std::max(confirmedUntil_, now - kDelay);
    confirm(confirmedUntil_, now);
}

void DelayedSaves::jump(const midp::SaveData* data, Time now) {
    while (!waiting_.empty() && waiting_.back().time > now) waiting_.pop_back();
    newest_ = waiting_.empty() ? keeper_.latest() : waiting_.back().data;
    if (!data || (*data == newest_ && now >= confirmedUntil_)) return;
    // The state is from further back than the delay, or from another run.
    newest_ = *data;
    confirmedUntil_ = now;
    confirm(now, now);
    keeper_.turnBack(newest_);
}

void DelayedSaves::finish() {
    confirm(kNever, confirmedUntil_);
    keeper_.finish();
}

}  // namespace softkey::libretro
