#pragma once

// These checks play a finished run again with other input. They do not put the session back where it was.

#include <optional>
#include <string>

#include "host/workbench/explorer/run_observer.h"
#include "host/workbench/verdict.h"

namespace softkey::host {

// A run that can be played again from its beginning.
struct PastRun {
    RunObserver::Mark start;
    // Those sent after `start`.
    std::vector<TimedInput> inputs;
    Time end;
    // A later moment of it, at which the game seemed to be in play.
    std::optional<RunObserver::Mark> inPlay;
};

// An input after which the picture differs from what it would have been without it. One that brings up an Alert is
// given only if no other is found.
std::optional<Response> findResponse(Session& session, RunObserver& observer, const PastRun& run);

// Whether the game, as it stands, shows nothing new for a long while, whatever is pressed.
bool isFrozen(Session& session, RunObserver& observer);

// Takes a checkpoint a third of the way through, plays on, goes back, plays other input, goes back again, and compares
// every frame of the middle third. Gives what went wrong, or nothing.
std::string checkRestore(Session& session, RunObserver& observer, const PastRun& run);

}  // namespace softkey::host
