#pragma once

#include <string>
#include <utility>
#include <vector>

#include "host/core/session/rewind.h"
#include "host/run/pacer.h"
#include "host/run/run.h"

namespace softkey::host {

// Plays a run against the wall clock, with pause, fast-forward and rewind. It does not depend on a window.
//
// Each control gives a line to show the player: what was done, or why it was refused.
class TimeControls {
public:
    static constexpr double kFastForward = 4;
    static constexpr double kSlowMotion = 0.25;

    explicit TimeControls(Run& run);

    // Moves the run as far as is due, forward or back, working for a few frames' time at most.
    void advance();
    // Runs a little ahead of the wall clock, so that there is sound to play while the caller stops the phones.
    void runAhead();
    // How long the caller may sleep before it next calls advance().
    std::chrono::milliseconds idleTime();
    // What was played in the last advance() or runAhead(). It is empty unless the speed is normal.
    const std::vector<int16_t>& sound() const { return sound_; }
    const std::vector<midp::MidiPart>& midi() const { return midi_; }
    // Whether time has jumped since this was last asked. The keys that the phones take as down may then be wrong.
    bool takeJump() { return std::exchange(hasJumped_, false); }

    std::string setPaused(bool paused);
    // Pauses, and runs until some phone shows its next frame.
    std::string stepFrame();
    std::string setRewinding(bool rewinding);
    // Whether there is a past that goBackTo could reach.
    bool canGoBack();
    // Jumps to the latest moment that was kept from this time or before, or else to the oldest.
    void goBackTo(Time time);
    // States from now and from the last half minute, the oldest first, which can outlast the run. It leaves the session
    // as it was, but uses up what could be rewound. Throws as Session::saveState does.
    std::vector<State> savePast();
    std::string setFastForward(bool on);
    std::string setSlowMotion(bool on);
    // Call it when a state has been loaded.
    void followLoad();
    // Call it when advance() has not been called for a while.
    void skipLostTime() { pacer_.restart(); }

    bool isPaused() const { return isPaused_; }
    bool isRewinding() const { return isRewinding_; }
    bool isFastForward() const { return isFastForward_; }
    bool isSlowMotion() const { return isSlowMotion_; }

private:
    double speed();
    std::string whyNotOffTime();
    std::string whyNotBack();
    void advanceNetplay();
    void step();
    void rewind();

    Run& run_;
    Session& session_;
    Pacer pacer_;
    Rewind rewind_;
    double normalSpeed_;
    bool isPaused_ = false;
    bool isRewinding_ = false;
    bool isFastForward_ = false;
    bool isSlowMotion_ = false;
    bool hasJumped_ = false;
    Pacer::Clock::time_point lastAdvance_;
    Pacer::Clock::time_point rewindBegan_;
    Time rewindFrom_{0};
    std::vector<int16_t> sound_;
    std::vector<midp::MidiPart> midi_;
};

}  // namespace softkey::host
