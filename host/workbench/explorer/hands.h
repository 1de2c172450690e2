#pragma once

#include <functional>
#include <random>

#include "host/workbench/explorer/moves.h"
#include "host/workbench/explorer/run_observer.h"

namespace softkey::host {

// The input that has last led on, and that the explorer therefore repeats.
struct Habit {
    midp::Key key = midp::Key::Fire;
    // Set if that was a tap.
    const Move* tap = nullptr;
};

// A tap's area in the pixels of the phone's picture, which the game may draw sideways.
Rect areaOf(const Move& tap, Phone& phone);

// Gives phone 1 the explorer's input, a beat at a time, and never runs past the end.
class Hands {
public:
    // A press, and the game's reaction to it.
    static constexpr Time kBeat = std::chrono::milliseconds(320);

    Hands(Session& session, RunObserver& observer, Time end, uint32_t seed, const std::function<void()>& beforeRisk)
        : session_(session), observer_(observer), end_(end), random_(seed), beforeRisk_(beforeRisk) {}

    bool isOver() const { return session_.now() >= end_ || session_.allOff(); }
    // Input is still waiting, because the game is loading or has hung.
    bool isHeldUp() const;

    void wait(Time duration);
    void perform(const Move& move);
    // Presses what most often leads on. The longer nothing new has come of that, the further it strays from the habit.
    void confirm(const Habit& habit, int quietBeats, int beatsWithoutCode);
    // Holds a direction for a beat.
    void steer(midp::Key key) { press(key, true); }
    // Steers and fires at random, and keeps off the soft keys unless the game seems to be waiting for one.
    void play(const Habit& habit);

    // The standard distributions differ between C++ libraries, so a seed would not give the same play everywhere.
    int randomBelow(Coordinate limit) { return static_cast<int>(random_() % std::max<Coordinate>(limit, 1)); }

private:
    bool canTap() const;
    void press(midp::Key key, bool isHeld = false);
    void tap(const Move& move);
    void send(const Input& input, Time duration);

    Session& session_;
    RunObserver& observer_;
    Time end_;
    std::mt19937 random_;
    const std::function<void()>& beforeRisk_;
};

}  // namespace softkey::host
