// The part of a PlayPage that jumps back in time, and that carries rewinding across a restart.
#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "host/desktop/play/play_page.h"

namespace softkey::host {
namespace {

// Long enough to see where one is, and to let go of the key.
constexpr Uint64 kMillisBetweenJumps = 700;

}  // namespace

void PlayPage::goBackTo(Time time) {
    const Time from = session_.now();
    timeControls_.goBackTo(time);
    forgetEnds();
    const std::string key = bindings_.shortcut(Command::Rewind);
    run_.say(fmt::format("Went back {} s{}", std::chrono::ceil<std::chrono::seconds>(from - session_.now()).count(),
                         key.empty() ? "" : ". Hold " + key + " to go further"),
             Console::Stream::Notice);
}

std::vector<State> PlayPage::takePast() {
    constexpr ptrdiff_t kMostStates = 12;
    std::vector<State> past = std::exchange(pastBeforeRestart_, {});
    try {
        std::ranges::move(timeControls_.savePast(), std::back_inserter(past));
    } catch (const std::runtime_error& error) {
        run_.say(std::string("Rewind will not reach back past the restart: ") + error.what(), Console::Stream::Notice);
    }
    past.erase(past.begin(), past.end() - std::min(std::ssize(past), kMostStates));
    return past;
}

void PlayPage::inheritPast(std::vector<State> past) {
    if (session_.loadCount() == 0) pastBeforeRestart_ = std::move(past);
}

void PlayPage::rewindPastRestart() {
    const Uint64 now = SDL_GetTicks64();
    const bool isAtStart = timeControls_.isRewinding() && session_.now() <= inheritedUntil_;
    if (!isAtStart || pastBeforeRestart_.empty()) nextJumpAt_ = now + kMillisBetweenJumps;
    if (now < nextJumpAt_) return;
    nextJumpAt_ = now + kMillisBetweenJumps;
    desktop_.later("The game could not be rewound", [this, past = std::exchange(pastBeforeRestart_, {})]() mutable {
        const bool isRewinding = timeControls_.isRewinding();
        loadWith([&](const StateControls::Prepare& prepare) {
            prepare(past.back().summary);
            run_.loadState(past.back());
            return true;
        });
        past.pop_back();
        pastBeforeRestart_ = std::move(past);
        inheritedUntil_ = session_.now();
        timeControls_.setRewinding(isRewinding);
        run_.say("Rewound to before the restart", Console::Stream::Notice);
    });
}

}  // namespace softkey::host
