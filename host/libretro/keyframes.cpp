#include "host/libretro/keyframes.h"

#include <algorithm>

#include "base/os/files.h"
#include "host/core/state/state.h"

namespace softkey::libretro {
namespace {

constexpr Time kKeyframeGap = std::chrono::seconds(1);
constexpr Time kStopGap = std::chrono::milliseconds(100);
// Netplay may go back to just before the newest keyframe.
constexpr size_t kStretchesKept = 2;

void requireWayFrom(Time start, size_t phones, const Moment& moment) {
    constexpr Time kLongestWay = std::chrono::seconds(10);
    const Time end = moment.time.value_or(start);
    const auto isPossible = [&](const host::TimedInput& each) {
        return each.time >= start && each.time <= end && static_cast<size_t>(each.phone) <= phones;
    };
    if (end < start || end > start + kLongestWay || !std::ranges::all_of(moment.inputs, isPossible))
        throw StateError("it is damaged: its inputs do not follow on from its keyframe");
}

}  // namespace

bool Keyframes::Stop::leadsTo(const Moment& moment) const {
    const auto isSame = [](const host::TimedInput& one, const host::TimedInput& other) {
        return one.time == other.time && one.phone == other.phone && one.input == other.input;
    };
    const auto [mine, next] = std::ranges::mismatch(inputs, moment.inputs, isSame);
    return checkpoint.time <= moment.time && mine == inputs.end() &&
           (next == moment.inputs.end() || next->time >= checkpoint.time);
}

void Keyframes::begin(Bytes keyframe) {
    if (stretches_.size() == kStretchesKept) stretches_.pop_front();
    stretches_.push_back({std::move(keyframe), session_.historyMark(), {{session_.checkpoint(), {}}}});
}

std::vector<host::TimedInput> Keyframes::inputsSinceKeyframe() const {
    return session_.historySince(stretches_.back().historyMark).value_or(std::vector<host::TimedInput>());
}

// The newest stop is always kept, since run-ahead comes straight back to it.
void Keyframes::addStop() {
    std::vector<Stop>& stops = stretches_.back().stops;
    if (stops.size() > 1 && stops.back().checkpoint.time < stops[stops.size() - 2].checkpoint.time + kStopGap)
        stops.pop_back();
    stops.push_back({session_.checkpoint(), inputsSinceKeyframe()});
}

Moment Keyframes::take(bool mustBeWhole) {
    const Time age = stretches_.empty() ? kNever : session_.now() - stretches_.back().start();
    if (age >= kKeyframeGap || (mustBeWhole && (age > Time::zero() || !inputsSinceKeyframe().empty()))) {
        begin(host::encodeState(session_.saveState()));
    } else {
        addStop();
    }
    return {stretches_.back().keyframe, stretches_.back().stops.back().inputs, session_.now()};
}

void Keyframes::goTo(const Moment& moment, const SetUpPhones& setUpPhones) {
    const auto known = std::ranges::find(stretches_, asText(moment.keyframe),
                                         [](const Stretch& each) { return asText(each.keyframe); });
    if (known == stretches_.end()) {
        const host::State state = host::decodeState(moment.keyframe);
        requireWayFrom(state.summary.time, state.summary.phones.size(), moment);
        session_.loadState(state, setUpPhones(static_cast<int>(state.summary.phones.size())));
        stretches_.clear();
        begin({moment.keyframe.begin(), moment.keyframe.end()});
    } else {
        requireWayFrom(known->start(), session_.phoneCount(), moment);
        stretches_.erase(known + 1, stretches_.end());
        std::vector<Stop>& stops = stretches_.back().stops;
        while (stops.size() > 1 && !stops.back().leadsTo(moment)) stops.pop_back();
        session_.setSoundAside(true);
        session_.restore(stops.back().checkpoint);
    }
    replay(moment);
}

void Keyframes::replay(const Moment& moment) {
    const std::vector<Stop>& stops = stretches_.back().stops;
    const auto runUntil = [&](Time time) {
        while (session_.now() < time) {
            session_.step();
            if (session_.now() >= stops.back().checkpoint.time + kStopGap) addStop();
        }
    };
    session_.setSoundAside(true);
    for (const host::TimedInput& each : std::span(moment.inputs).subspan(stops.back().inputs.size())) {
        runUntil(each.time);
        session_.send(each.phone, each.input);
    }
    runUntil(moment.time.value_or(session_.now()));
}

}  // namespace softkey::libretro
