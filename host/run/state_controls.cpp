#include "host/run/state_controls.h"

#include <fmt/core.h>

#include <utility>

#include "base/os/files.h"
#include "host/core/settings/folders.h"
#include "host/core/usage_error.h"
#include "host/run/state_file.h"

namespace softkey::host {
namespace {

constexpr const char* kNotKeptToContinue = "The state to continue from was not saved";
constexpr size_t kMomentsBeforeExit = 8;

}  // namespace

StateControls::StateControls(Run& run, std::function<void()> beforeStop)
    : run_(run),
      session_(run.session()),
      beforeStop_(std::move(beforeStop)),
      exitGuard_(session_, run.options().noRewind ? 2 : kMomentsBeforeExit),
      lastAutomatic_(session_.now()),
      firstHistoryMark_(session_.historyMark()) {}

StateSlots StateControls::slotsNow() const {
    std::vector<std::string> hashes;
    for (const Run::OpenedGame& each : run_.games()) hashes.push_back(each.game->sha256);
    return {run_.options().dataDir.empty() ? dataFolder() : run_.options().dataDir, hashes};
}

StateSlots StateControls::slots() {
    tellOutcomes(true);
    return slotsNow();
}

bool StateControls::attempt(const std::string& failure, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        run_.say(failure + ": " + error.what(), Console::Stream::Notice);
        return false;
    }
}

void StateControls::inBackground(std::string success, std::string failure, std::function<void()> job) {
    auto work = [earlier = jobs_.empty() ? std::shared_future<std::string>() : jobs_.back(),
                 success = std::move(success), failure = std::move(failure), job = std::move(job)]() mutable {
        if (earlier.valid()) std::exchange(earlier, {}).wait();
        try {
            std::exchange(job, {})();
            return success;
        } catch (const std::exception& error) {
            return failure + ": " + error.what();
        }
    };
    jobs_.push_back(std::async(std::launch::async, std::move(work)).share());
}

void StateControls::tellOutcomes(bool waits) {
    for (; !jobs_.empty(); jobs_.pop_front()) {
        if (!waits && jobs_.front().wait_for(Time(0)) != std::future_status::ready) return;
        if (const std::string& line = jobs_.front().get(); !line.empty()) run_.say(line, Console::Stream::Notice);
    }
}

State StateControls::takeDuringPlay() {
    // The speaker's own reserve covers this much.
    constexpr std::chrono::milliseconds kShortStop(15);
    if (!wasLastStopShort_) beforeStop_();
    const Clock::time_point began = Clock::now();
    State state = run_.saveState();
    wasLastStopShort_ = Clock::now() - began < kShortStop;
    return state;
}

void StateControls::save(const StateSlot& slot) {
    const std::string failure = fmt::format("{} was not saved", slot.label);
    attempt(failure, [&] {
        inBackground(fmt::format("{}: saved", slot.label), failure,
                     [slots = slotsNow(), slot, state = takeDuringPlay()] {
                         slots.keepAside(slot);
                         writeStateFile(slots.path(slot), state);
                     });
    });
}

void StateControls::saveTo(const std::string& path) {
    const std::string failure = "The state was not saved";
    attempt(failure, [&] {
        inBackground("Saved " + path, failure, [path, state = run_.saveState()] { writeStateFile(path, state); });
    });
}

bool StateControls::load(const StateSlot& slot, const Prepare& prepare) {
    if (slots().isFilled(slot)) return loadFile(slotsNow().path(slot), slot.label, prepare);
    run_.say(fmt::format("{}: there is no state yet", slot.label), Console::Stream::Notice);
    return false;
}

bool StateControls::loadFrom(const std::string& path, const Prepare& prepare) {
    tellOutcomes(true);
    return loadFile(path, "The state", prepare);
}

bool StateControls::loadFile(const std::string& path, const std::string& label, const Prepare& prepare) {
    const bool isLoaded = attempt(fmt::format("\"{}\" was not loaded", label), [&] {
        const State state = decodeState(readFile(path, kLargestStateFile));
        prepare(state.summary);
        State before = run_.saveState();
        run_.loadState(state);
        inBackground(
            "", "The last load cannot be undone",
            [path = slotsNow().path(kBeforeLoadSlot), before = std::move(before)] { writeStateFile(path, before); });
    });
    if (isLoaded) run_.say(label + ": loaded", Console::Stream::Notice);
    hasPlayed_ |= isLoaded;
    return isLoaded;
}

void StateControls::undoOverwrite() {
    attempt("The overwrite was not undone", [this] {
        const StateSlots files = slots();
        const StateSlot* const slot = files.lastOverwritten();
        if (!slot) throw UsageError("no state has been overwritten");
        files.undoOverwrite(*slot);
        run_.say(fmt::format("{}: the earlier state is back", slot->label), Console::Stream::Notice);
    });
}

bool StateControls::wantsAutomatic() {
    const RunOptions& options = run_.options();
    return options.script.empty() && !options.duration && !run_.netplay() && run_.whyNoStates().empty();
}

void StateControls::keepToContinue(State state) {
    if (!state.summary.savedAt) state.summary.savedAt = currentDate();
    // A game that was only looked at has nothing to set against an earlier run's progress.
    inBackground("", kNotKeptToContinue,
                 [slots = slotsNow(), state = std::move(state), hasPlayed = hasPlayed_, hasKept = hasKeptEarlier_] {
                     if (!hasPlayed && !*hasKept && slots.isFilled(kContinueSlot)) return;
                     if (!*hasKept) slots.keepAside(kContinueSlot);
                     *hasKept = true;
                     writeStateFile(slots.path(kContinueSlot), state);
                 });
}

void StateControls::follow(Clock::time_point wall) {
    tellOutcomes(false);
    if (!wantsAutomatic()) return;
    hasPlayed_ |= session_.historyMark() != firstHistoryMark_;
    exitGuard_.follow(wall);
    if (wall < nextAutomatic_ || session_.now() == lastAutomatic_ || !isAnyRunning(session_)) return;
    nextAutomatic_ = wall + kAutomaticInterval;
    attempt(kNotKeptToContinue, [this] {
        State state = takeDuringPlay();
        if (isAnyRunning(session_)) keepToContinue(std::move(state));
    });
    lastAutomatic_ = session_.now();
}

void StateControls::leave() {
    attempt(kNotKeptToContinue, [this] {
        if (!wantsAutomatic()) return;
        nextAutomatic_ = Clock::time_point::max();
        follow();
        std::optional<State> state = isAnyRunning(session_) ? run_.saveState() : exitGuard_.lastSafeState();
        if (state) keepToContinue(std::move(*state));
    });
    tellOutcomes(true);
}

}  // namespace softkey::host
