#pragma once

#include <chrono>
#include <deque>
#include <optional>

#include "host/core/session/session.h"

namespace softkey::host {

// Whether some MIDlet has neither exited nor crashed.
bool isAnyRunning(Session& session);

// Keeps checkpoints from just before the player's last few inputs, so that a game which one of them ended can be taken
// up again.
class ExitGuard {
public:
    using Clock = std::chrono::steady_clock;

    ExitGuard(Session& session, size_t mostKept) : session_(session), mostKept_(mostKept) {}

    // Call it after steps, while the session allows checkpoints.
    void follow(Clock::time_point wall);
    // For a session that has ended: the latest of those moments from which it goes on if no key is pressed.
    std::optional<State> lastSafeState();

private:
    Session& session_;
    size_t mostKept_;
    // The oldest first.
    std::deque<Session::Checkpoint> beforeInputs_;
    // It joins those if an input comes before it is renewed.
    std::optional<Session::Checkpoint> recent_;
    Clock::time_point renewAt_;
    uint64_t loadCount_ = 0;
    int phoneCount_ = 0;
};

}  // namespace softkey::host
