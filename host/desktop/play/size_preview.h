#pragma once

#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "host/core/session/session.h"

namespace softkey::host {

// How the player has come to where they are: enough to take a new phone the same way.
struct Playthrough {
    // It holds its saves, so no copy of it reaches those on disk.
    PhoneSetup phone;
    midp::ScreenSize screen;
    std::vector<TimedInput> inputs;
    Time end{};
};

// The screens that a game may have been made for, the likeliest first. That begins with the one that it has.
std::vector<midp::ScreenSize> likelyScreens(const midp::HandsetGuess& guess, midp::ScreenSize present);

// A game on another screen, unheard and on a thread of its own. It hurries through the playthrough, and then goes on at
// the usual speed.
class SizePreview {
public:
    struct Sight {
        Bitmap picture;
        // From 0 to 1.
        float caughtUp = 0;
        bool hasStopped = false;
    };

    SizePreview(const Playthrough& playthrough, midp::ScreenSize screen);

    midp::ScreenSize screen() const { return screen_; }
    // Nothing if it has not changed since the last call.
    std::optional<Sight> takeSight();
    void press(midp::Key key);
    // It does not wait for the thread.
    void stop() { thread_.request_stop(); }

private:
    void run(const std::stop_token& stop, Playthrough playthrough);
    void show(Sight sight);

    midp::ScreenSize screen_;
    std::mutex mutex_;
    std::optional<Sight> sight_;
    std::vector<midp::Key> presses_;
    std::jthread thread_;
};

}  // namespace softkey::host
