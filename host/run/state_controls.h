#pragma once

#include <deque>
#include <functional>
#include <future>
#include <string>

#include "host/run/exit_guard.h"
#include "host/run/run.h"
#include "host/run/state_slots.h"

namespace softkey::host {

// What a player does with states, and those that are taken unasked. It does not depend on a window.
//
// Only taking a state stops the phones: it is compressed and written on another thread. Each outcome, and each refusal
// with its cause, goes to the run's output as a notice.
class StateControls {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::minutes kAutomaticInterval{3};

    // `beforeStop` is called when the phones may be about to stop for long, for a state during play. It may step them.
    explicit StateControls(
        Run& run, std::function<void()> beforeStop = [] {});

    // Waits for what is being written.
    StateSlots slots();

    void save(const StateSlot& slot);
    void saveTo(const std::string& path);
    // These give whether it was loaded. `prepare` is called first, if the file holds a state.
    using Prepare = std::function<void(const StateSummary&)>;
    bool load(const StateSlot& slot, const Prepare& prepare);
    bool loadFrom(const std::string& path, const Prepare& prepare);
    void undoOverwrite();

    // Call it after steps, and now and then while the phones are stopped.
    void follow(Clock::time_point wall = Clock::now());
    // Call it before Run::finish. It takes the state to continue from, and waits until all is written.
    void leave();

private:
    // Shows `failure` and the cause if the action throws, and gives whether it did not.
    bool attempt(const std::string& failure, const std::function<void()>& action);
    // Does the job on another thread, after those before it, and then tells how it went. `success` may be empty.
    void inBackground(std::string success, std::string failure, std::function<void()> job);
    void tellOutcomes(bool waits);
    bool loadFile(const std::string& path, const std::string& label, const Prepare& prepare);
    State takeDuringPlay();
    StateSlots slotsNow() const;
    bool wantsAutomatic();
    void keepToContinue(State state);

    Run& run_;
    Session& session_;
    std::function<void()> beforeStop_;
    ExitGuard exitGuard_;
    // Each gives a line for the player, or an empty one.
    std::deque<std::shared_future<std::string>> jobs_;
    Clock::time_point nextAutomatic_ = Clock::now() + kAutomaticInterval;
    Time lastAutomatic_;
    size_t firstHistoryMark_;
    bool hasPlayed_ = false;
    bool wasLastStopShort_ = false;
    // Whether the state that an earlier run left has been kept aside. Only the jobs use it.
    std::shared_ptr<bool> hasKeptEarlier_ = std::make_shared<bool>(false);
};

}  // namespace softkey::host
