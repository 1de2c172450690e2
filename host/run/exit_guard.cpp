#include "host/run/exit_guard.h"

#include <algorithm>
#include <utility>

#include "host/core/session/keypads.h"

namespace softkey::host {
namespace {

// Runs a copy, which reaches neither the saves nor the network. A key that the state holds down is released, as it
// would be for the player.
bool survivesUntil(Time end, const State& state, Session& original) {
    std::vector<PhoneSetup> phones;
    for (const auto& phone : original.phones()) phones.push_back({phone->setup().game, {}, phone->setup().midlet});
    Session copy({.console = Console()});
    copy.loadState(state, std::move(phones));
    Keypads(copy).resynchronise();
    while (copy.now() < end && isAnyRunning(copy)) copy.step();
    return isAnyRunning(copy);
}

}  // namespace

bool isAnyRunning(Session& session) {
    return std::ranges::any_of(session.phones(), [](auto& phone) { return phone->status() == PhoneStatus::Running; });
}

void ExitGuard::follow(Clock::time_point wall) {
    constexpr std::chrono::milliseconds kRenewal(500);
    const bool wasLoaded = std::exchange(loadCount_, session_.loadCount()) != session_.loadCount();
    const bool hasGrown = std::exchange(phoneCount_, session_.phoneCount()) != session_.phoneCount();
    const auto isVoid = [&](const Session::Checkpoint& each) {
        return wasLoaded || hasGrown || each.time > session_.now();
    };
    std::erase_if(beforeInputs_, isVoid);
    if (recent_ && isVoid(*recent_)) {
        recent_.reset();
        renewAt_ = wall;
    }
    if (recent_ && recent_->lastInput != session_.historyMark()) {
        beforeInputs_.push_back(std::move(*recent_));
        recent_.reset();
        if (beforeInputs_.size() > mostKept_) beforeInputs_.pop_front();
    }
    const bool isStill = recent_ && recent_->time == session_.now();
    if (wall < renewAt_ || isStill || !isAnyRunning(session_)) return;
    // The new one can then take the memory of the old.
    recent_.reset();
    recent_ = session_.checkpoint(false);
    renewAt_ = wall + kRenewal;
}

std::optional<State> ExitGuard::lastSafeState() {
    // Many games show a farewell before they exit, and further keys may be pressed during that.
    constexpr Time kLongestFarewell = std::chrono::seconds(15);
    constexpr Time kMargin = std::chrono::seconds(2);
    const Session::Checkpoint end = session_.checkpoint();
    for (; !beforeInputs_.empty(); beforeInputs_.pop_back()) {
        const Session::Checkpoint& moment = beforeInputs_.back();
        session_.restore(moment);
        State state;
        try {
            state = session_.saveState();
        } catch (...) {
            session_.restore(end);
            throw;
        }
        session_.restore(end);
        if (survivesUntil(std::min(end.time + kMargin, moment.time + kLongestFarewell), state, session_)) return state;
    }
    return std::nullopt;
}

}  // namespace softkey::host
